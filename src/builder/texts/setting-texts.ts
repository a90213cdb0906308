/** An option in an author's words. One that has none is shown with its own name and help. */
export interface SettingTexts {
  readonly label: string;
  readonly help?: string;
  /** What leaving it unset means. */
  readonly unset?: string;
  /** The names of its choices and words. */
  readonly values?: Readonly<Record<string, string>>;
  /** The choice that opens a field for free text. */
  readonly other?: string;
  readonly otherHelp?: string;
  readonly example?: string;
  /** Why the game refuses a value, by itself and beside other settings. */
  readonly invalid?: string;
  readonly conflict?: string;
}
