/** What a refusal's wording needs, and where the fault is, unless that is the whole list. */
export type RefusalParams = Readonly<Record<string, string | number>> & {
  /** The entry's place in the list that was given, from 0. */
  readonly index?: number;
  /** The row's number as the author sees it, from 1. */
  readonly row?: number;
  /** The words of that entry or row. */
  readonly name?: string;
};

/** Why input was refused, in a form that any language can word. */
export interface CodedRefusal {
  readonly code: string;
  readonly params: RefusalParams;
}

export class RefusalError extends RangeError implements CodedRefusal {
  constructor(
    readonly code: string,
    readonly params: RefusalParams,
    private readonly word: () => string | undefined,
  ) {
    super();
  }

  /** In English. It is empty for as long as the autoloader is fetching the words. */
  override get message(): string {
    return this.word() ?? '';
  }
}

/** Words a refusal, with its place, through the texts of one language. */
export function wordRefusal(
  { code, params }: CodedRefusal,
  text: (key: string, params: RefusalParams) => string,
): string {
  const { index, row, name = '' } = params;
  const reason = text(code, params);
  if (row !== undefined) return text('atRow', { place: row, name, reason });
  return index === undefined ? reason : text('atEntry', { place: index + 1, name, reason });
}
