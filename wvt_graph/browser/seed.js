// Runs before Neo4j Browser reads its local storage, and merges wvt's queries and style into it.
// Browser keeps no record of what was deleted, so what wvt last offered is stored too: an item
// that differs from that offer is the analyst's, and stays as it is.
function seedBrowser(offer) {
  const read = (key) => JSON.parse(localStorage.getItem(key));
  const write = (key, value) => localStorage.setItem(key, JSON.stringify(value));
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  function merge(current, before, offered) {
    const merged = { ...current };
    for (const key of Object.keys({ ...before, ...offered })) {
      if (afresh || same(current[key], before[key])) merged[key] = offered[key];
    }
    return merged;
  }

  function mergeList(key, before, offered) {
    const byId = (items) => Object.fromEntries((items ?? []).map((item) => [item.id, item]));
    const merged = merge(byId(read(key)), byId(before), byId(offered));
    write(key, Object.values(merged).filter(Boolean));
  }

  // A folder that still holds a query must exist, or Browser hides the query.
  function restoreFolders(known) {
    const folders = read("neo4j.folders");
    const isUsed = ({ id }) => read("neo4j.documents").some(({ folder }) => folder === id);
    for (const folder of known.filter(isUsed)) {
      if (!folders.some(({ id }) => id === folder.id)) folders.push(folder);
    }
    write("neo4j.folders", folders);
  }

  const address = new URL(location.href);
  const afresh = address.searchParams.has("wvt-reset");
  const usual = { initCmd: ":play start", autoComplete: true }; // Browser's own settings
  const last = read("wvt.offer") ?? { folders: [], style: {}, settings: usual };
  if (!afresh && same(last, offer)) return;

  mergeList("neo4j.documents", last.documents, offer.documents);
  mergeList("neo4j.folders", last.folders, offer.folders);
  restoreFolders([...offer.folders, ...last.folders]);
  write("neo4j.grass", merge(read("neo4j.grass") ?? {}, last.style, offer.style));
  write("neo4j.settings", merge(read("neo4j.settings") ?? last.settings, last.settings, offer.settings));
  write("wvt.offer", offer);

  // Reloading the page, or a bookmark of it, must not reset again.
  address.searchParams.delete("wvt-reset");
  if (afresh) history.replaceState(null, "", address);
}
