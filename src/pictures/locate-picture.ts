/** Says where a file of the library is, at once if it can. The address is empty if it is known to be nowhere. */
export type Locate = (file: string, found: (src: string) => void) => void;

/** An embed has the library beside its script. Each other build puts its own `locate-picture.*.ts` in place of this. */
export const locate: Locate = (file, found) => found(import.meta.resolve(`./emoji/${file}`));
