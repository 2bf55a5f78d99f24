// The browser's storage, as text by key. Work is in IndexedDB, and all of it is read before the engine
// starts, so a read is answered at once. docs/formats.md has the keys, and the rule for two tabs.

const name = "agentpad.work";
const version = 1;

/** Settings stay in local storage: a theme is needed before the first paint, and a forgotten API key must be gone from every tab at once. */
const isSetting = (/** @type {string} */ key) => /^agentpad\.(prefs|models|relay)$/.test(key);
/** What belongs to one tab is in session storage. */
const tabPrefix = "agentpad.tab.";
/** A write that is under way as the page closes may never end, so it is left in local storage, under this and its key. */
const closingPrefix = "agentpad.closing.";

/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** What this tab last saw in the database. @type {Map<string, string>} */
const seen = new Map();
/** The latest write of each key that the database has yet to take, or has refused. @type {Map<string, { value: string, refused?: boolean }>} */
const unwritten = new Map();
/** News from before the engine runs. @type {Message[]} */
const early = [];
/** @type {(message: Message) => unknown} */
let tell = (message) => early.push(message);

/** @param {"localStorage" | "sessionStorage"} area */
function entriesOf(area) {
  try {
    return /** @type {[string, string][]} */ (Object.entries(window[area]));
  } catch {
    return undefined; // it is blocked
  }
}

/**
 * Sets a key or, with no value, removes it. It gives the reason if that fails.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 */
function setIn(area, key, value = "") {
  try {
    if (value) window[area].setItem(key, value);
    else window[area].removeItem(key);
    return "";
  } catch (error) {
    return String(error);
  }
}

/**
 * Makes requests in one transaction, and gives what ask returned once that has committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(items: IDBObjectStore) => T} ask
 * @returns {Promise<T>}
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    if (!database) throw new Error("IndexedDB is not available");
    const transaction = database.transaction("items", mode);
    const asked = ask(transaction.objectStore("items"));
    transaction.oncomplete = () => resolve(asked);
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was abandoned"));
    transaction.commit?.();
  });
}

/**
 * Writes to the database, and tells the engine of anything that this replaced which the tab had not seen.
 * @param {string} key
 * @param {string} value
 */
async function write(key, value) {
  const before = await transact("readwrite", (items) => {
    const found = items.get(key);
    if (value) items.put(value, key);
    else items.delete(key);
    return found;
  });
  const replaced = before.result;
  if (replaced && replaced !== value && replaced !== seen.get(key)) {
    tell({ type: "overwrote", arg: key, value: replaced });
  }
  seen.set(key, value);
  otherTabs?.postMessage(key);
}

/** How the latest writes went. @type {Message[]} */
const outcomes = [];

/**
 * Writes that end together are told together, or a thousand hand-ins would be drawn a thousand times.
 * @param {string} key
 * @param {string} failure
 */
function tellSaved(key, failure) {
  if (outcomes.push({ type: "saved", arg: key, value: failure }) > 1) return;
  setTimeout(() => {
    for (let next = outcomes.shift(); next; next = outcomes.shift()) tell({ ...next, more: outcomes.length > 0 });
  }, 20);
}

/**
 * Stores a value or, if it is empty, removes the key. The engine is told whether that worked.
 * @param {string} key
 * @param {string} value
 */
export async function save(key, value) {
  if (key.startsWith(tabPrefix)) {
    if (setIn("sessionStorage", key, value)) setIn("sessionStorage", key); // an older value would mislead
    return;
  }
  if (isSetting(key)) return void tell({ type: "saved", arg: key, value: setIn("localStorage", key, value) });
  const latest = { value, refused: false };
  unwritten.set(key, latest);
  let failure = "";
  try {
    await write(key, value);
    setIn("localStorage", key);
    if (unwritten.get(key) === latest) setIn("localStorage", closingPrefix + key);
  } catch (error) {
    // Local storage stands in. The next visit moves the work from there.
    failure = setIn("localStorage", key, value);
    failure &&= `${error}; ${failure}`;
    setIn("localStorage", closingPrefix + key);
  }
  if (!failure && unwritten.get(key) === latest) unwritten.delete(key);
  latest.refused = failure !== "";
  // Where nothing can be written there is nothing to remove.
  tellSaved(key, value && failure);
  // A removal may have made room.
  if (!value && !failure) for (const [other, write] of [...unwritten]) if (write.refused) save(other, write.value);
}

/**
 * Gives the keys that start with a prefix, or nothing if there is no storage at all.
 * @param {string} prefix
 * @returns {Record<string, string> | undefined}
 */
export function read(prefix) {
  const local = entriesOf("localStorage");
  if (!local && (!database || isSetting(prefix))) return undefined;
  const all = new Map([...seen, ...(local ?? []), ...(entriesOf("sessionStorage") ?? [])]);
  for (const [key, { value }] of unwritten) all.set(key, value);
  return Object.fromEntries([...all].filter(([key, value]) => value && key.startsWith(prefix)));
}

/**
 * Takes in what the database has under one key, or under all, and gives the keys that have changed.
 * @param {string} [only]
 */
async function refresh(only) {
  const [keys, values] = await transact("readonly", (items) => [items.getAllKeys(only), items.getAll(only)]);
  const now = new Map(keys?.result.map((key, i) => [String(key), String(values?.result[i])]));
  // A key that this tab is about to write stays unseen, so that the write reports what it replaces.
  const changed = [...new Set(only ? [only] : [...seen.keys(), ...now.keys()])].filter(
    (key) => !unwritten.has(key) && (now.get(key) ?? "") !== (seen.get(key) ?? ""),
  );
  for (const key of changed) seen.set(key, now.get(key) ?? "");
  return changed;
}

/** @param {string} [only] */
async function followOtherTabs(only) {
  for (const key of await refresh(only).catch(() => [])) tell({ type: "stored", arg: key, value: seen.get(key) });
}

/** Moves in the work that is in local storage: an earlier release's, or what the database could not take. */
async function migrate() {
  const left = (entriesOf("localStorage") ?? []).filter(([key]) => key.startsWith("agentpad.") && !isSetting(key));
  const isClosing = (/** @type {[string, string]} */ [key]) => key.startsWith(closingPrefix);
  // Local storage may have been written with no sight of the database, so what it replaces counts as unseen.
  const plain = left.filter((entry) => !isClosing(entry));
  for (const [key] of plain) seen.delete(key);
  await Promise.all(plain.map(([key, value]) => save(key, value)));
  await Promise.all(left.filter(isClosing).map(([key, value]) => save(key.slice(closingPrefix.length), value)));
}

/** Opens the database and reads it. It never fails: with no database, local storage stands in. */
export async function openStore() {
  try {
    database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => opening.result.createObjectStore("items");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
      setTimeout(reject, 15_000); // some browsers never answer
    });
    // A later release must be able to upgrade it while this tab is open.
    database?.addEventListener("versionchange", () => database?.close());
    otherTabs = new BroadcastChannel(name);
    otherTabs.onmessage = ({ data }) => followOtherTabs(String(data));
    await refresh();
  } catch {
    // It is blocked, or a later release's, which is left as it is.
  }
  await migrate();
  outcomes.length = 0;
  early.splice(0, early.length, ...early.filter(({ type }) => type === "overwrote"));
}

/**
 * Tells the engine whether the browser will keep the work until someone removes it.
 * @param {"persist" | "persisted"} how asks for that, or only looks
 */
export async function reportLasting(how) {
  const lasts = await navigator.storage?.[how]?.().catch(() => false);
  tell({ type: "lasting", value: window !== window.top ? "framed" : lasts ? "assured" : "unsure" });
}

/** Forgets what this tab had open, which may be what stopped the engine. */
export function forgetTab() {
  for (const [key] of entriesOf("sessionStorage") ?? []) if (key.startsWith(tabPrefix)) setIn("sessionStorage", key);
}

/**
 * Sends the engine the store's news from now on.
 * @param {Send} send
 */
export function connectStore(send) {
  tell = send;
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null || isSetting(key) || !database) send({ type: "stored", arg: key ?? "", value: newValue ?? "" });
  });
  // A page that was in the back/forward cache has missed the news.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    send({ type: "stored", arg: "", value: "" });
    followOtherTabs();
  });
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && send({ type: "flush" }));
  addEventListener("pagehide", () => {
    send({ type: "flush" });
    for (const [key, { value }] of unwritten) if (value) setIn("localStorage", closingPrefix + key, value);
  });
}

/** Passes on what happened before the engine had started. */
export function tellEarlyNews() {
  for (const message of early.splice(0)) tell(message);
  reportLasting("persisted");
}
