/** Computes once for each record. Records never change, so every world that shares one shares the result. */
export function perRecord<R extends object, T>(compute: (record: R) => T): (record: R) => T {
  const known = new WeakMap<R, T>();
  return (record) => {
    if (!known.has(record)) known.set(record, compute(record));
    return known.get(record) as T;
  };
}
