// Drives VS Code through a browser, with the keys and clicks that a person would use.

import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { CodeServer, root } from './code_server.mjs';

export const examples = path.join(root, 'examples');
/** Options for `session`: a real character, on a laptop's screen. */
export const onRonin = { copy: path.join(root, 'tests/games/ronin'), width: 1366, height: 768 };
const patience = Number(process.env.AETEXT_PATIENCE ?? 60) * 1000;

/** Settings under which the Explorer's rows and focus do not move by themselves, and it asks nothing. */
export const stillExplorer = {
  'explorer.autoReveal': false,
  'explorer.compactFolders': false,
  'explorer.confirmDelete': false,
  // A new nest may be open or closed, and VS Code itself deletes the `.meta` in a closed one.
  'explorer.fileNesting.enabled': false,
  'files.enableTrash': false,
};

/** Tries `check` again until it stops throwing, and returns its result. */
export async function eventually(check) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(100);
    }
  }
}

/** The ids of the servers that run that program or script, which is one VS Code's own copy. */
export function processesOf(program) {
  return fs.readdirSync('/proc').filter((pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').endsWith(`${program}\0lsp\0`);
    } catch {
      return false;
    }
  });
}

/**
 * One VS Code for all the tests of a file. Takes the options of `Workbench.launch`, and returns a function like
 * `test` whose body is given the Workbench. A step that fails leaves a screenshot and prints the log.
 */
export function session(options) {
  const code = new Workbench();
  before(() => code.launch(options));
  after(() => code.close());
  return (name, body) =>
    test(name, async () => {
      try {
        await body(code);
      } catch (error) {
        console.log(`See ${await code.screenshot(`failed ${name}`)}\n${code.server.log().slice(-3000)}`);
        await code.keys('Escape', 'Escape');
        throw error;
      }
    });
}

class Workbench {
  /**
   * Opens a scratch workspace: a copy of the folder `copy`, plus `files` (path to text). `prepare` is given this
   * object once the extension is installed, before VS Code starts. With a `folderUri`, that is opened instead.
   */
  async launch({
    copy,
    files = {},
    settings = {},
    trusted = true,
    vsix,
    folderUri,
    prepare,
    width = 1280,
    height = 800,
    scale = 1,
  }) {
    this.home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'aetext-')));
    this.folder = path.join(this.home, copy ? path.basename(copy) : 'game');
    fs.mkdirSync(this.folder);
    if (copy) {
      fs.cpSync(copy, this.folder, { recursive: true });
    }
    Object.entries(files).forEach(([file, text]) => this.write(file, text));

    this.server = new CodeServer(this.home, { 'workbench.colorTheme': 'Dark Modern', ...settings });
    this.extension = this.server.install(vsix);
    prepare?.(this);
    const url = await this.server.start({ trusted });

    this.browser = await launchBrowser();
    this.page = await this.browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale });
    this.page.setDefaultTimeout(patience);
    /** What a page tried to load from beyond this machine. */
    this.blocked = [];
    await this.page.context().route(
      (address) => address.hostname !== '127.0.0.1',
      (route) => {
        this.blocked.push(route.request().url());
        return route.abort();
      },
    );
    await this.page.goto(`${url}/?folder=${encodeURIComponent(folderUri ?? this.folder)}`);
    await this.page.locator('.explorer-folders-view').waitFor();
  }

  async close() {
    await this.browser?.close();
    await this.server?.stop();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  read(file) {
    return fs.readFileSync(path.join(this.folder, file), 'utf8');
  }

  write(file, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, file)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, file), text);
  }

  git(...words) {
    const user = ['-c', 'user.name=Tester', '-c', 'user.email=tester@example.invalid'];
    execFileSync('git', [...user, ...words], { cwd: this.folder, stdio: 'pipe' });
  }

  /** Waits until the file on disk has exactly that text, or matches that pattern. */
  onDisk(file, expected) {
    const compare = expected instanceof RegExp ? assert.match : assert.equal;
    return eventually(() => compare(this.read(file), expected));
  }

  /** Saves the active editor until the file is as expected: an edit may still be on its way. */
  savedAs(file, expected) {
    const compare = expected instanceof RegExp ? assert.match : assert.equal;
    return eventually(async () => {
      await this.keys('Control+S');
      compare(this.read(file), expected);
    });
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  type(text) {
    return this.page.keyboard.type(text, { delay: 15 });
  }

  /** Fills the quick input that is open, and picks the row that has `row`. */
  async pick(text, row = text, options = {}) {
    await this.page.locator('.quick-input-box input').fill(text, options);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click(options);
  }

  /** The palette closes if a view takes the focus, which VS Code hands back to it with a delay. */
  pickInPalette(text, row) {
    return eventually(async () => {
      await this.keys('F1');
      await this.pick(text, row, { timeout: 10_000 });
    });
  }

  /** Waits until the quick input has that title and the focus. */
  prompt(title) {
    return this.page
      .locator('.quick-input-widget', { has: this.page.locator('.quick-input-title', { hasText: title }) })
      .locator('.quick-input-box input:focus')
      .waitFor();
  }

  /** Runs a command by its title in the palette. */
  command(title) {
    return this.pickInPalette(`>${title}`, title);
  }

  /** Opens a file of the workspace in the active editor group. */
  async open(file) {
    const name = path.basename(file);
    await this.pickInPalette(path.join(this.folder, file), name);
    const editor = this.editor.and(this.page.locator(`[data-uri$="/${encodeURIComponent(name)}"]`));
    await editor.locator('.view-line').first().waitFor();
    // VS Code hands the focus back to a view with a delay, even to one that the file now hides.
    await eventually(async () => {
      await editor.getByRole('textbox').first().focus();
      await editor.and(this.page.locator('.focused')).waitFor({ timeout: 1000 });
    });
  }

  inExplorer(name) {
    return this.page.locator(`.explorer-folders-view .monaco-list-row[aria-label="${name}"]`).first();
  }

  /** Shows the active file there, and gives it the focus. */
  async revealInExplorer() {
    await this.command('File: Reveal Active File in Explorer View');
    await this.page.locator('.explorer-folders-view .monaco-list:focus').waitFor();
  }

  /** Presses keys on a row without opening its file. A row can move under the pointer as files come and go. */
  async pressInExplorer(name, ...keys) {
    const menu = this.page.locator('.monaco-menu');
    await eventually(async () => {
      await this.inExplorer(name).click({ button: 'right' });
      await menu.waitFor({ timeout: 5000 });
      await this.keys('Escape');
      await menu.waitFor({ state: 'hidden' });
      assert.match(await this.inExplorer(name).getAttribute('class'), /\bfocused\b/);
    });
    await this.keys(...keys);
  }

  /** The text editor of the active group. */
  get editor() {
    return this.page.locator('.editor-group-container.active .editor-instance > .monaco-editor');
  }

  /** The first line on screen that has the text. */
  line(text) {
    return this.page.locator('.editor-instance .view-line', { hasText: text }).first();
  }

  /** Puts the cursor `offset` characters into the first `text` of a file that is saved and in the active editor. */
  async moveTo(file, text, offset = 0) {
    const source = this.read(file);
    assert.ok(source.includes(text), `${file} has no ${text}`);
    const lines = source.slice(0, source.indexOf(text) + offset).split('\n');
    await this.pickInPalette(`:${lines.length}:${lines.at(-1).length + 1}`, `line ${lines.length}`);
    await this.editor.and(this.page.locator('.focused')).waitFor();
    await this.cursorIsAt(lines.length, lines.at(-1).length + 1);
  }

  cursorIsAt(line, column = '') {
    return this.page.locator('.statusbar-item', { hasText: `Ln ${line}, Col ${column}` }).waitFor();
  }

  /** `severity` is error, warning, info or hint. */
  squiggles(severity = 'error') {
    return this.page.locator(`.editor-instance .squiggly-${severity}`);
  }

  /** The rows of the Problems panel, once that is open. */
  get problems() {
    return this.page.locator('.markers-panel .monaco-list-row');
  }

  /** The completion that Enter would accept, if it has that label. */
  suggestion(label) {
    return this.page.locator('.suggest-widget.visible .monaco-list-row.focused .label-name', {
      hasText: label,
    });
  }

  /** Types the start of something, and accepts the completion that comes up by itself. */
  async complete(start, label, key = 'Enter') {
    await this.type(start);
    await this.suggestion(label).waitFor();
    await this.keys(key);
  }

  hover(text) {
    return this.page.locator('.monaco-hover:visible', { hasText: text });
  }

  async rename(name) {
    await this.keys('F2');
    await this.page.locator('.rename-box input:focus').fill(name);
    await this.keys('Enter');
  }

  async quickFix(title) {
    const row = this.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    // VS Code drops the request, and says that there are no actions, if diagnostics arrive meanwhile.
    await eventually(async () => {
      await this.keys('Escape', 'Control+.');
      await row.waitFor({ timeout: 5000 });
    });
    // The menu ignores the mouse until it has moved.
    await row.hover({ force: true });
    await row.click();
  }

  notification(text) {
    return this.page.locator('.notifications-toasts .notification-list-item', { hasText: text }).first();
  }

  /** The page inside the webview on show. */
  get webview() {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  /** Saves build/screenshots/NAME.png, or a path that ends in .png. Returns the path. */
  async screenshot(name) {
    const file = name.endsWith('.png')
      ? name
      : path.join(root, 'build/screenshots', `${name.replace(/\W+/g, '-')}.png`);
    await this.page.screenshot({ path: file });
    return file;
  }
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      '--disable-quic',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-first-run',
      '--no-proxy-server',
    ],
  });
}
