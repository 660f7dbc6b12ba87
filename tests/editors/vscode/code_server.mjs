// Runs real VS Code (code-server) on loopback, with the packaged extension installed and nothing of the user's.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../../..');

const quietSettings = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

export class CodeServer {
  /** `home` is an empty folder for all that VS Code writes. */
  constructor(home, settings) {
    const prefix = process.env.CODE_SERVER;
    if (!prefix) {
      throw new Error(
        'Set CODE_SERVER to a conda prefix that holds code-server, or run `scripts/test vscode`.',
      );
    }
    this.home = home;
    fs.mkdirSync(path.join(home, 'data/User'), { recursive: true });
    fs.writeFileSync(
      path.join(home, 'data/User/settings.json'),
      JSON.stringify({ ...quietSettings, ...settings }),
    );
    // Not bin/code-server: that wrapper takes whichever node is on the PATH.
    this.node = path.join(prefix, 'bin/node');
    this.arguments = [
      path.join(prefix, 'share/code-server/out/node/entry.js'),
      `--user-data-dir=${home}/data`,
      `--extensions-dir=${home}/extensions`,
    ];
    this.env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  }

  /** Returns the folder of the installed extension. */
  install(vsix = process.env.AETEXT_VSIX ?? path.join(root, 'build/aetext.vsix')) {
    execFileSync(this.node, [...this.arguments, '--install-extension', vsix], { env: this.env });
    const extensions = path.join(this.home, 'extensions');
    return path.join(
      extensions,
      fs.readdirSync(extensions).find((name) => name.startsWith('aetext.aetext-')),
    );
  }

  /** Returns the URL that it serves. */
  start({ trusted }) {
    const flags = [
      '--bind-addr=127.0.0.1:0',
      '--auth=none',
      '--disable-telemetry',
      '--disable-update-check',
      '--disable-proxy',
    ];
    if (trusted) {
      flags.push('--disable-workspace-trust');
    }
    this.process = spawn(this.node, [...this.arguments, ...flags], {
      env: this.env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.exited = once(this.process, 'exit');
    process.once('exit', () => this.kill());
    process.once('SIGINT', () => process.exit(130));
    process.once('SIGTERM', () => process.exit(143));
    return new Promise((resolve, reject) => {
      let output = '';
      this.process.stdout.on('data', (chunk) => {
        output += chunk;
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
        if (url) {
          resolve(url[0]);
        }
      });
      this.exited.then(() => reject(new Error(`code-server did not start:\n${output}`)), reject);
    });
  }

  /** The extension's log channel so far, which has the server's stderr. */
  log() {
    const logs = path.join(this.home, 'data/logs');
    const files = fs
      .readdirSync(logs, { recursive: true })
      .filter((file) => /aetext\.aetext.aetext.*\.log$/.test(file));
    return files.map((file) => fs.readFileSync(path.join(logs, file), 'utf8')).join('');
  }

  async stop() {
    this.kill();
    await this.exited;
  }

  kill() {
    if (this.process?.exitCode === null && this.process.signalCode === null) {
      process.kill(-this.process.pid, 'SIGKILL');
    }
  }
}
