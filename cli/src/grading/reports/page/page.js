// Searches, sorts and filters the list of students. All else on the page works without this.
const form = document.querySelector("form");
const { search, mistake, order } = form.elements;
const list = document.querySelector("#list");
const entries = [...list.children];

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = new Map(entries.map((it) => [it, folded(it.firstChild.textContent)]));
const cell = (entry, column) => entry.firstChild.children[column].textContent;
const mark = (entry) => Number(entry.dataset.mark || -1);
const collator = new Intl.Collator(undefined, { numeric: true });
const orders = {
  first: () => 0,
  name: (a, b) => collator.compare(cell(a, 0), cell(b, 0)),
  lowest: (a, b) => mark(a) - mark(b),
  highest: (a, b) => mark(b) - mark(a),
  result: (a, b) => collator.compare(cell(a, 2), cell(b, 2)),
};

function filter() {
  const words = folded(search.value).split(/\s+/);
  for (const entry of entries) {
    const hasMistake = !mistake.value || entry.dataset.mistakes.split(" ").includes(mistake.value);
    entry.hidden = !hasMistake || !words.every((word) => texts.get(entry).includes(word));
  }
  form.elements.count.value = `${entries.filter((it) => !it.hidden).length} of ${entries.length}`;
}

// Opens the entry that a link leads to, even if it was filtered out.
function show(hash) {
  const entry = entries.find((it) => `#${it.id}` === hash);
  if (!entry) return;
  if (entry.hidden) search.value = mistake.value = "";
  filter();
  entry.open = true;
  entry.firstChild.focus();
  entry.scrollIntoView();
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
order.addEventListener("input", () => list.append(...[...entries].sort(orders[order.value])));
document.addEventListener("click", (event) => setTimeout(show, 0, event.target.closest("a")?.hash));
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
// An entry opens with its faulty line in view.
list.addEventListener("toggle", ({ target }) => {
  const lit = target.querySelector(".source mark");
  lit?.closest(".source").scrollTo(0, lit.offsetTop - 120);
}, true);
form.hidden = false;
filter();
show(location.hash);
