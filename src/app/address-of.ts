/** The address of a game's page. */
export function addressOf(id: string, query = ''): string {
  return `#/${id}${query && `?${query}`}`;
}

/** The address in a saved game's summary. */
export function saveAddress(id: string, query: string): string {
  return `${id}?${query}`;
}

export function queryOfAddress(address = ''): string {
  return address.replace(/^[^?]*\??/, '');
}

/** The query that opens one saved game at the address with `query`. */
export function queryOfSave(query: string, id: string): string {
  return `${query}${query && '&'}save=${id}`;
}

export function queryWithout(query: string, ...names: string[]): string {
  return new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => !names.includes(name))).toString();
}
