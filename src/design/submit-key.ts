/** Whether a key sends what has been typed. Safari ends a composition before its Enter, as key 229. */
export const isSubmitKey = ({ key, isComposing, keyCode }: KeyboardEvent): boolean =>
  key === 'Enter' && !isComposing && keyCode !== 229;
