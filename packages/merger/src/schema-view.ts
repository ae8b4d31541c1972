/** What the merger needs to know of providers' schemas. Each method accepts either spelling of a name. */
export interface SchemaView {
  /** The one name for all spellings of a type or a provider. A name that is not known comes back as it is. */
  canonicalName(kind: "unit" | "data" | "provider", name: string): string;
  /** The attributes of a type, a kind of `deploy` or a provider, if they are known. */
  fields(kind: "unit" | "data" | "deploy" | "provider", name: string): FieldsView | undefined;
}

/** Looks up a field of one schema object. */
export type FieldsView = (name: string) => FieldView | undefined;

export interface FieldView {
  /** The one name for both spellings of the field. */
  readonly name: string;
  /** Whether it holds a list, so that its blocks replace and do not merge. */
  readonly repeated: boolean;
  /** The fields of its object, or of its list's objects. Absent for a map, whose keys are taken as written. */
  readonly fields?: FieldsView;
}
