import type { Configuration, FileAssociation } from 'electron-builder';

const { env } = process;

/** Not `topple`, which is the command line's name: the deb links this into /usr/bin. */
const LINUX_NAME = 'topple-editor';

/** A deb must have both. The workflow sets the homepage; the defaults are in a domain that can be nobody's. */
const HOMEPAGE = env['TOPPLE_HOMEPAGE'] || 'https://topple.invalid/';
const MAINTAINER = env['TOPPLE_MAINTAINER'] || 'The Topple maintainers <maintainers@topple.invalid>';

function association(ext: string, description: string): FileAssociation {
  // Windows uses the name as the key of the type in its registry.
  return { ext, name: `Topple.${ext}`, description, mimeType: `application/x-topple-${ext}`, role: 'Editor' };
}

export default {
  appId: 'invalid.topple.editor',
  copyright: 'Copyright © The Topple maintainers',
  extraMetadata: {
    homepage: HOMEPAGE,
    author: { name: 'The Topple maintainers' },
    desktopName: `${LINUX_NAME}.desktop`,
  },
  directories: { output: 'release', buildResources: 'build/icons' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  publish: null,
  // The default AppImage needs libfuse2, which Ubuntu has not installed since 22.04. This one has FUSE built in.
  toolsets: { appimage: '1.0.3' },

  files: ['out/**', 'content/**', 'LICENSE', '!out/built', '!out/{runtime,embed}/**', '!out/main/topple.js'],
  // Where it can be read without opening the archive.
  extraResources: [{ from: 'out/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' }],
  // The one module that is not in the bundles is the canvas. It is built for Node-API, which Electron has too.
  npmRebuild: false,
  asarUnpack: ['node_modules/@napi-rs/canvas-*/**'],
  electronLanguages: ['en-US', 'en'],

  fileAssociations: [association('scene', 'Topple level'), association('prop', 'Topple prop')],

  electronFuses: {
    // Long work runs on threads. Nothing forks, which is what needs this.
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    // The smoke test drives the page from inside, so it needs no inspector.
    enableNodeCliInspectArguments: false,
    // Only the canvas's native library is unpacked, so these two cover all of the scripts.
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // The page comes from app://.
    grantFileProtocolExtraPrivileges: false,
    // There are no cookies, and on macOS this would ask for the keychain.
    enableCookieEncryption: false,
    // Flipping a fuse breaks the signature, and Apple silicon runs nothing with a broken one.
    resetAdHocDarwinSignature: true,
  },

  linux: {
    target: ['deb', 'AppImage', 'tar.gz'],
    executableName: LINUX_NAME,
    syncDesktopName: true,
    icon: 'build/icons',
    category: 'Development',
    synopsis: 'Editor for 2D physics levels',
    maintainer: MAINTAINER,
  },
  deb: {
    // electron-builder's own list, and the last two, which it leaves out though Electron cannot start without them.
    depends: [
      ...'libgtk-3-0 libnotify4 libnss3 libxss1 libxtst6 xdg-utils libatspi2.0-0 libuuid1 libsecret-1-0'.split(
        ' ',
      ),
      'libgbm1',
      'libasound2t64 | libasound2',
    ],
    // There is no tray icon, which is what the default is for.
    recommends: [],
  },
  win: { target: 'nsis', icon: 'build/icons/icon.png' },
  // electron-builder documents file associations for installs for all users only.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: {
    target: 'dmg',
    icon: 'build/icons/icon.png',
    category: 'public.app-category.developer-tools',
    // With no certificate it is signed ad hoc.
    ...(!env['CSC_LINK'] && !env['CSC_NAME'] && { identity: '-' }),
  },
} satisfies Configuration;
