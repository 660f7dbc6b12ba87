// The pictures of sprites, asked for once each.

import { callHost, onHostMessage } from './host';

const pictures = new Map<string, Promise<string | undefined>>();
let batch: { ids: string[]; answer: Promise<Record<string, string>> } | undefined;

onHostMessage('assetsChanged', () => pictures.clear());

/** A data URI; undefined if the sprite has no picture. Those wanted at one moment share a request. */
export function pictureOf(id: string): Promise<string | undefined> {
  let picture = pictures.get(id);
  if (!picture) {
    batch ??= startBatch();
    batch.ids.push(id);
    picture = batch.answer.then(
      (found) => found[id],
      () => void pictures.delete(id),
    );
    pictures.set(id, picture);
  }
  return picture;
}

function startBatch(): NonNullable<typeof batch> {
  const ids: string[] = [];
  const answer = Promise.resolve().then(() => {
    batch = undefined;
    return callHost('sprites', { ids });
  });
  return { ids, answer };
}
