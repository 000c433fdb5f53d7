// A thread of its own, because pdf.js replaces JSON and other built-ins with slow copies, which the app would then use too.
import { parentPort } from 'node:worker_threads';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

async function read(data) {
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const items = [];
  for (let page = 1; page <= pdf.numPages; page++)
    items.push(...(await (await pdf.getPage(page)).getTextContent()).items);
  const pages = pdf.numPages;
  const outline = ((await pdf.getOutline()) ?? []).flatMap((entry) => [entry, ...entry.items]);
  const bookmarks = await Promise.all(
    outline.map(async ({ title, dest }) => `${title} ${1 + (await pdf.getPageIndex(dest[0]))}`),
  );
  await pdf.destroy();
  return { pages, items, bookmarks };
}

parentPort.on('message', async ({ data, port }) => {
  port.postMessage(await read(data).catch((error) => ({ error: String(error) })));
});
