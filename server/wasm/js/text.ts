// The module's strings are bytes, nearly always UTF-8. A file's name need not be, and must still lead back to its
// file: in such a string each byte above 127 becomes the lone surrogate U+DC00 + byte.

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const lenientDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
const firstEscape = 0xdc00;
const escapedByte = /([\udc80-\udcff])/u;

export function decodeText(bytes: Uint8Array): string {
  return lenientDecoder.decode(bytes);
}

export function encodeText(text: string): Uint8Array {
  return encoder.encode(text);
}

export function decodeName(bytes: Uint8Array): string {
  try {
    return strictDecoder.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => String.fromCharCode(byte < 128 ? byte : firstEscape + byte)).join('');
  }
}

export function encodeName(name: string): Uint8Array {
  const pieces = name.split(escapedByte);
  if (pieces.length === 1) {
    return encodeText(name);
  }
  const bytesOf = (piece: string, index: number): number[] =>
    index % 2 === 0 ? [...encodeText(piece)] : [piece.charCodeAt(0) - firstEscape];
  return Uint8Array.from(pieces.flatMap(bytesOf));
}
