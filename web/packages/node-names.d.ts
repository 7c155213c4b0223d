/** The members of each of Node's modules, by the name that `require` takes. */
export const MODULES: Record<string, string[]>;
/** The members of the objects that the runner has stand-ins for. */
export const OBJECTS: Record<string, string[]>;
