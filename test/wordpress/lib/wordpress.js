// A new site from Debian's WordPress, in a scratch folder. It is on loopback, and can call no host.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';

const DEBIAN = '/usr/share/wordpress';
export const PASSWORD = 'for this test only';
/** Each is also the name of its one user. */
const ROLES = ['administrator', 'author'];

const config = (origin, folder) => `<?php
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/debug.log');
function wp_mail() {}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `
require ABSPATH . 'wp-admin/includes/upgrade.php';
function wp_install_defaults() {}
wp_install('Test', 'owner', 'owner@example.com', false, '', '${PASSWORD}');
update_option('show_avatars', 0);
foreach (${JSON.stringify(ROLES)} as $role) {
  $id = wp_insert_user(['user_login' => $role, 'user_pass' => '${PASSWORD}', 'role' => $role]);
  update_user_meta($id, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
}`;

/** Starts a program, and waits until its log matches. */
function startServer(program, flags, ready) {
  const child = spawn(program, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => child.kill('SIGKILL'));
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(`${program} ended: ${log}`)));
    child.stderr.on('data', (chunk) => {
      const found = ready.exec((log = log.slice(-2000) + chunk));
      if (found) resolve({ child, found: found[0] });
    });
  });
}

export async function startWordPress() {
  if (!existsSync(DEBIAN)) throw new Error('WordPress is missing: .ci/run lists its packages.');
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-wordpress-'));
  const root = join(folder, 'site');
  const data = [
    '--no-defaults',
    `--datadir=${folder}/data`,
    '--innodb-log-file-size=4M',
    '--innodb-flush-log-at-trx-commit=0',
  ];
  execFileSync('cp', ['-rL', DEBIAN, root]);
  execFileSync('mariadb-install-db', [...data, '--auth-root-authentication-method=normal']);
  const servers = await Promise.all([
    startServer('php', ['-S', '127.0.0.1:0', '-t', root], /http:[^)]+(?=\))/),
    startServer(
      '/usr/sbin/mariadbd',
      [...data, '--skip-networking', `--user=${userInfo().username}`, `--socket=${folder}/socket`],
      /ready for connections/,
    ),
  ]);
  const origin = servers[0].found;
  writeFileSync(join(root, 'wp-config.php'), config(origin, folder));

  /** Runs code in the site, with `$input`, and gives what it prints. */
  const php = (code, input = null, first = '') =>
    execFileSync(
      'php',
      [
        '-r',
        `${first} require '${root}/wp-load.php';
        $input = json_decode(file_get_contents('php://stdin'), true); ${code}`,
      ],
      { input: JSON.stringify(input), encoding: 'utf8' },
    );

  async function stop() {
    await Promise.all(servers.map(({ child }) => child.kill('SIGKILL') && once(child, 'exit')));
    rmSync(folder, { recursive: true });
  }

  try {
    php(INSTALL, null, `define('WP_INSTALLING', true);`);
  } catch (error) {
    // The servers would keep the failed test running.
    await stop();
    throw error;
  }

  return {
    origin,
    log: join(folder, 'debug.log'),

    /** Publishes a post through the filters that a role's posts go through, and gives its id. */
    publish: (role, content) =>
      php(
        `wp_set_current_user(get_user_by('login', '${role}')->ID);
        echo wp_insert_post(wp_slash(['post_title' => 'A post', 'post_status' => 'publish', 'post_content' => $input]));`,
        content,
      ),

    stop,
  };
}
