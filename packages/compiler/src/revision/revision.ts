// A git revision as a file system, with the same paths as the working tree. Nothing is checked out or written.
import path from "node:path";
import { disk, isInside, relativePath, type FileSystem } from "../reading/file-system.ts";
import { CommitTree, nodeOnDisk, type Node } from "./commit-tree.ts";
import { Git, repositoryOf, RevisionError, type Variables } from "./git.ts";

export interface Revision {
  /** As the user wrote it. */
  readonly name: string;
  readonly commit: string;
  /** The working tree's directory. */
  readonly root: string;
  /** What lies outside the repository, and what git ignores, is as it is on disk. */
  readonly fileSystem: FileSystem;
  /** Whether git can tell if a path that exists has changed. */
  isTracked(file: string): boolean;
}

interface Found {
  readonly real: string;
  readonly node: Exclude<Node, { kind: "link" }>;
}

/** As in Linux. */
const MOST_LINKS = 40;

const failure = (code: string, file: string): Error => Object.assign(new Error(`${code}: ${file}`), { code });

function fileSystemOf(nodeAt: (file: string) => Node | undefined): FileSystem {
  const known = new Map<string, Found | undefined>();

  function resolve(file: string, links: number): Found | undefined {
    if (known.has(file)) return known.get(file);
    if (links > MOST_LINKS) throw failure("ELOOP", file);
    const found = step(file, links);
    known.set(file, found);
    return found;
  }

  function step(file: string, links: number): Found | undefined {
    const isTop = file === path.dirname(file);
    const parent = isTop ? undefined : resolve(path.dirname(file), links);
    if (!isTop && parent?.node.kind !== "directory") return undefined;
    const real = parent ? path.join(parent.real, path.basename(file)) : file;
    const node = nodeAt(real);
    if (node?.kind !== "link") return node && { real, node };
    // Not joined, because a `..` in the target must be taken after the links before it.
    return resolve(path.isAbsolute(node.target) ? node.target : path.dirname(real) + path.sep + node.target, links + 1);
  }

  function existing(file: string): Found {
    const found = resolve(file, 0);
    if (!found) throw failure("ENOENT", file);
    return found;
  }

  return {
    status(file) {
      const node = resolve(file, 0)?.node;
      return node?.kind === "directory" ? { kind: "directory", size: 0 } : node?.status();
    },
    read(file) {
      const { node } = existing(file);
      if (node.kind === "directory") throw failure("EISDIR", file);
      return node.read();
    },
    list(directory) {
      const { node } = existing(directory);
      if (node.kind !== "directory") throw failure("ENOTDIR", directory);
      return node.list();
    },
    realPath: (file) => existing(file).real,
  };
}

function nearestExisting(file: string): string {
  return disk.status(file) ? disk.realPath(file) : nearestExisting(path.dirname(file));
}

/** A revision of the repository that a directory lies in. It throws a `RevisionError`, and so may a read from it. */
export function openRevision(directory: string, name: string, variables: Variables = process.env): Revision {
  const root = repositoryOf(nearestExisting(directory));
  if (root === undefined)
    throw new RevisionError(`${directory} is in no git repository`, "there is no earlier version to compare with");
  const git = new Git(root, variables);
  const commit = git.commitOf(name);
  const tree = new CommitTree(git, commit);
  const inTree = (file: string): string => (file === root ? "" : relativePath(root, file));
  return {
    name,
    commit,
    root,
    fileSystem: fileSystemOf((file) => (isInside(root, file) ? tree.node(inTree(file)) : nodeOnDisk(file))),
    isTracked: (file) => isInside(root, file) && !tree.isIgnored(inTree(file)),
  };
}
