// The pictures of sprites, asked for once each.

import { callHost, onHostMessage } from './host';

export interface Picture {
  uri: string;
  width: number;
  height: number;
}

const sized = new Map<string, Picture>();
const pictures = new Map<string, Promise<string | undefined>>();
let batch: { ids: string[]; answer: Promise<Record<string, string>> } | undefined;

onHostMessage('assetsChanged', () => {
  pictures.clear();
  sized.clear();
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
export async function sizedPictureOf(id: string): Promise<Picture | undefined> {
  const uri = await pictureOf(id);
  if (uri && !sized.has(id)) {
    const image = new Image();
    image.src = uri;
    await image.decode();
    sized.set(id, { uri, width: image.naturalWidth, height: image.naturalHeight });
  }
  return sized.get(id);
}

function startBatch(): NonNullable<typeof batch> {
  const ids: string[] = [];
  const answer = Promise.resolve().then(() => {
    batch = undefined;
    return callHost('sprites', { ids });
  });
  return { ids, answer };
}
