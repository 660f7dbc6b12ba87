// An extension for the web worker host, which serves `memory:/game` as a network file system would: slowly, and
// with no search. The tests reach it through `globalThis.memory`.

/* global require, exports, setTimeout, TextDecoder */
const vscode = require('vscode');

const { File, Directory } = vscode.FileType;
const { Created, Changed, Deleted } = vscode.FileChangeType;
const roundTrip = () => new Promise((resolve) => setTimeout(resolve, 20));

class MemoryFileSystem {
  /** Bytes by path. A folder is there while it holds a file. */
  files = new Map();
  reads = [];
  changes = new vscode.EventEmitter();
  onDidChangeFile = this.changes.event;

  watch() {
    return { dispose() {} };
  }

  stat({ path }) {
    const type = this.files.has(path) ? File : this.pathsBelow(path).length > 0 && Directory;
    if (!type) {
      throw vscode.FileSystemError.FileNotFound(path);
    }
    return { type, ctime: 0, mtime: 0, size: this.files.get(path)?.length ?? 0 };
  }

  async readDirectory(uri) {
    await roundTrip();
    this.stat(uri);
    const entries = this.pathsBelow(uri.path).map((path) => [
      path.split('/')[0],
      path.includes('/') ? Directory : File,
    ]);
    return [...new Map(entries)];
  }

  async readFile(uri) {
    await roundTrip();
    this.stat(uri);
    this.reads.push(uri.path);
    return this.files.get(uri.path);
  }

  writeFile({ path }, bytes) {
    this.tell(this.files.has(path) ? Changed : Created, path);
    this.files.set(path, bytes);
  }

  rename(from, to) {
    this.writeFile(to, this.files.get(from.path));
    this.delete(from);
  }

  delete({ path }) {
    this.tell(Deleted, path);
    this.files.delete(path);
  }

  createDirectory() {}

  pathsBelow(folder) {
    const start = folder.replace(/\/?$/, '/');
    return [...this.files.keys()]
      .filter((path) => path.startsWith(start))
      .map((path) => path.slice(start.length));
  }

  tell(type, path) {
    setTimeout(() => this.changes.fire([{ type, uri: vscode.Uri.from({ scheme: 'memory', path }) }]));
  }
}

exports.activate = async ({ extensionUri }) => {
  const memory = new MemoryFileSystem();
  const listed = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'files.json'));
  for (const [path, bytes] of Object.entries(JSON.parse(new TextDecoder().decode(listed)))) {
    memory.files.set(`/game/${path}`, Uint8Array.from(bytes));
  }
  vscode.workspace.registerFileSystemProvider('memory', memory, { isCaseSensitive: true });
  globalThis.memory = memory;
};
