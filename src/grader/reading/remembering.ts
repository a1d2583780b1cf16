// A program prints the same few lines thousands of times, and most replies come in many games.

/** `read`, which is called only once for each key. */
export function remembering<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? read(key);
    known.set(key, value);
    return value;
  };
}
