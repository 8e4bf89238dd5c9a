import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, start } from '../../scripts/processes.js';
import { unpacked } from '../../scripts/programs.js';
import { scratchFolder } from '../scratch.js';

export const WORDPRESS = unpacked('wordpress', 'usr/share/wordpress');
export const PASSWORD = 'only-on-loopback';

const configOf = (url, socket) => `<?php
define('DB_HOST', 'localhost:${socket}');
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', __DIR__ . '/debug.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

/** WordPress may call the test's own Flipdeck, which it would refuse as a private address, and nothing else. */
const confinementTo = (port) => `<?php
$is_flipdeck = fn($url) => str_starts_with($url, 'http://127.0.0.1:${port}/');
add_filter('pre_http_request', fn($answer, $args, $url) => $is_flipdeck($url) ? $answer : new WP_Error('blocked', 'Not in a test.'), 10, 3);
add_filter('http_allowed_safe_ports', fn() => [${port}]);
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));`;

const INSTALL = `
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('School', 'admin', 'admin@example.org', false, '', '${PASSWORD}');
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false], '_modified' => gmdate('c')]);`;

/** Debian's WordPress in a scratch folder, with a MariaDB that has only a socket there. */
export async function launchWordPress(flipdeckPort, atEnd) {
  const folder = scratchFolder();
  const [root, data, socket] = ['site', 'data', 'socket'].map((name) => join(folder, name));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;

  mkdirSync(join(data, 'wordpress'), { recursive: true });
  const database = await start(
    [
      ...['mariadbd', '--no-defaults', '--skip-networking', '--skip-grant-tables'],
      ...[`--user=${userInfo().username}`, `--datadir=${data}`, `--socket=${socket}`],
      ...[`--tmpdir=${folder}`, '--innodb-log-file-size=4M', '--innodb-flush-log-at-trx-commit=0'],
    ],
    0,
    /ready for connections/,
  );
  atEnd(() => database.stop());

  // Debian links two files to places outside its packages.
  const filter = (path) => !/\.htaccess$|ca-bundle\.crt$/.test(path) && existsSync(path);
  cpSync(WORDPRESS, root, { recursive: true, dereference: true, filter });
  writeFileSync(join(root, 'wp-config.php'), configOf(url, socket));
  for (const name of ['mu-plugins', 'plugins', 'languages'])
    mkdirSync(join(root, 'wp-content', name), { recursive: true });
  writeFileSync(join(root, 'wp-content/mu-plugins/confine.php'), confinementTo(flipdeckPort));

  /** Runs PHP inside WordPress, and gives what it prints. */
  const php = (code, before = '') =>
    execFileSync('php', ['-r', `${before} require '${root}/wp-load.php'; ${code}`], {
      encoding: 'utf8',
    });
  php(INSTALL, "define('WP_INSTALLING', true);");

  const web = await start(
    // The limits are PHP's own defaults.
    [
      'php',
      '-d',
      'upload_max_filesize=2M',
      '-d',
      'post_max_size=8M',
      '-S',
      `127.0.0.1:${port}`,
      '-t',
      root,
    ],
    port,
    /started/,
  );
  atEnd(() => web.stop());
  return { url, root, php };
}
