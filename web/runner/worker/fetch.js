// A bad status is a TypeError here, as any other failed download is.

/** @param {URL} url */
export async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(`${url.pathname}: ${response.status}`);
  return response.text();
}

/**
 * Watches every later fetch of this Worker, for a library that reports no progress.
 * @param {(bytes: number) => void} onLoaded
 * @param {(error: unknown) => void} onFailure
 */
export function countFetches(onLoaded, onFailure) {
  const plainFetch = fetch;
  let loaded = 0;
  /** @param {Response} response */
  const count = async (response) => {
    if (!response.ok) throw new TypeError(`${new URL(response.url).pathname}: ${response.status}`);
    const reader = response.clone().body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      loaded += chunk.value.length;
      onLoaded(loaded);
    }
  };
  globalThis.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then(count).catch(onFailure);
    return response;
  };
}
