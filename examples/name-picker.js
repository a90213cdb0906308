// Puts the visitor's own names on the wheel, and keeps them for the next lesson.
const KEY = 'name-picker:names';
const FEWEST = 2;
const MOST = 1000;

const list = document.querySelector('fortune-wheel ul');
const editor = document.querySelector('details');
const field = document.querySelector('#names');

/** A line with no line under it may be a row of a spreadsheet, or a list with commas. */
function namesIn(text) {
  const lines = text.trim().split('\n');
  return (lines.length > 1 ? lines : lines[0].split(/[\t,;]/))
    .map((name) => name.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** The wheel takes two slices with the same words for one, so a second Ana is "Ana (2)". */
function show(names) {
  const labels = new Set();
  for (const name of names) {
    let label = name;
    for (let count = 2; labels.has(label); count++) label = `${name} (${count})`;
    labels.add(label);
  }
  list.replaceChildren(
    ...[...labels].map((textContent) =>
      Object.assign(document.createElement('li'), { textContent }),
    ),
  );
}

field.addEventListener('input', () => {
  const { length } = namesIn(field.value);
  const fits = length >= FEWEST && length <= MOST;
  field.setCustomValidity(fits ? '' : `The wheel takes ${FEWEST} to ${MOST} names, not ${length}.`);
});

field.form.addEventListener('submit', (event) => {
  event.preventDefault();
  show(namesIn(field.value));
  editor.open = false;
  editor.querySelector('summary').focus();
  localStorage.setItem(KEY, field.value);
});

field.value = localStorage.getItem(KEY) ?? '';
if (field.value) show(namesIn(field.value));
