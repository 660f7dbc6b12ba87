// Runs before anything that an older Node would stumble over.

if (parseInt(process.versions.node) < 20) {
  console.error(`aetext: this package needs Node.js 20 or later, and this is ${process.version}`);
  process.exit(2);
}
