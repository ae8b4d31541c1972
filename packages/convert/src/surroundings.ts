// What the compiler sees around a stack that exists only in memory.
import path from "node:path";
import { disk, withTexts, type FileSystem } from "@ubx/compiler";
import { wayDown, type Configuration } from "./terraform/configuration.ts";

/** The disk as it will be once the files are copied to `out`. `copies` are as in `Conversion`. */
export function withCopies(out: string, copies: ReadonlyMap<string, string>): FileSystem {
  const sources = new Map([...copies].map(([file, from]) => [path.join(out, file), from]));
  const listed = withTexts(disk, sources);
  return {
    ...listed,
    status: (file) => (sources.has(file) ? disk.status(sources.get(file) ?? file) : listed.status(file)),
    read: (file) => disk.read(sources.get(file) ?? file),
    realPath: (file) => file,
  };
}

const OF_UBX = /\.iac$|^(workspace\.xcl|ubx\.(yaml|lock))$/;

/** The configuration's own directory, with each module's files where its component would be, and without any files of ubx. */
export function inPlace({ root, modules, packages }: Configuration): FileSystem {
  const places = [...modules, ...packages].toSorted((a, b) => b.target.length - a.target.length);
  const real = (file: string): string =>
    places.flatMap(({ target, directory }) => {
      const way = wayDown(path.join(root.directory, target), file);
      return way === undefined ? [] : path.join(directory, way);
    })[0] ?? file;
  return {
    status: (file) => (OF_UBX.test(path.basename(file)) ? undefined : disk.status(real(file))),
    read: (file) => disk.read(real(file)),
    list: (directory) => disk.list(real(directory)).filter((name) => !OF_UBX.test(name)),
    realPath: (file) => file,
  };
}
