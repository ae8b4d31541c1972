/** This file stays at the top of src/, so that the folder is found from the package and from the bundle alike. */
export const TABLES = new URL("../tables/", import.meta.url);
