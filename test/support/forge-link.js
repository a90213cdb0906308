/** A link's fragment in format 1 with any text or JSON in it, as someone else could write one. */
export async function forgeFragment(content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(String.fromCharCode(...bytes));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#v1.${data.length}.${data}`;
}
