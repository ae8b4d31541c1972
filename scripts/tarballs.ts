// `npm run tarballs -- NAME FOLDER` packs the library @ubx/NAME with those that it needs, for `npm install FOLDER/*.tgz`.
import path from "node:path";
import { packLibrary } from "./pack-library.ts";
import { packageFolders } from "./workspace.ts";

const [name = "", folder] = process.argv.slice(2);
if (packageFolders.has(name) && folder !== undefined) {
  console.log(packLibrary(name, path.resolve(process.env.INIT_CWD ?? ".", folder)).join("\n"));
} else {
  console.error(
    `usage: npm run tarballs -- NAME FOLDER, where NAME is one of ${[...packageFolders.keys()].join(", ")}`,
  );
  process.exitCode = 1;
}
