// The pictures of sprites, asked for once each.

import { callHost, onHostMessage } from './host';

const decoded = new Set<string>();
const pictures = new Map<string, Promise<string | undefined>>();
let batch: { ids: string[]; answer: Promise<Record<string, string>> } | undefined;

onHostMessage('assetsChanged', () => {
  pictures.clear();
  decoded.clear();
});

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

/** The same, decoded, so that showing it does not flicker. */
export async function decodedPictureOf(id: string): Promise<string | undefined> {
  const uri = await pictureOf(id);
  if (uri && !decoded.has(id)) {
    const image = new Image();
    image.src = uri;
    await image.decode();
    decoded.add(id);
  }
  return uri;
}

function startBatch(): NonNullable<typeof batch> {
  const ids: string[] = [];
  const answer = Promise.resolve().then(() => {
    batch = undefined;
    return callHost('sprites', { ids });
  });
  return { ids, answer };
}
