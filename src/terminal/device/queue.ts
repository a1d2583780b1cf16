// First in, first out. An array's `shift` moves all the other items, which makes a long paste slow.

export interface Queue<Item> {
  add(item: Item): void;
  first(): Item | undefined;
  take(): Item | undefined;
  takeAll(): Item[];
}

export function createQueue<Item>(): Queue<Item> {
  let items: Item[] = [];
  let taken = 0;

  function takeAll(): Item[] {
    const rest = items.slice(taken);
    items = [];
    taken = 0;
    return rest;
  }

  return {
    add: (item) => void items.push(item),
    first: () => items[taken],
    take: () => (taken < items.length - 1 ? items[taken++] : takeAll()[0]),
    takeAll,
  };
}
