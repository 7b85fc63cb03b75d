// Real games, which are not part of the project. These tests are skipped without them.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { JACKDAW, REAL_GAMES, WITH_REAL_GAMES, environmentOf, openView, test } from './harness.js';

/** Runs in the page, and uses its own modules. Drawing every turn would take minutes. */
async function readInPage(files) {
  const { Connection } = await import('/connection.js');
  const { listByEquity, shortlist } = await import('/parts/listing.js');
  const connection = new Connection(() => {});
  const games = [];
  for (const file of files) {
    const { id, frames, endings } = await connection.request('import', { file });
    await connection.request('use', { like: id });
    const turns = frames.slice(1).map(async ({ turn }, index) => {
      const { position } = frames[index];
      const hasRack = position.racks[position.mover].length > 0;
      const results = hasRack ? await listByEquity(connection, position, 10, turn) : [];
      const listed = shortlist(results, 10, turn).map(({ moves, kind }) => [moves[0], kind]);
      return { move: turn.move, total: turn.total, cgp: position.cgp, listed };
    });
    games.push({ turns: await Promise.all(turns), endings, scores: frames.at(-1).position.scores });
  }
  return JSON.stringify(games);
}

test(
  'every record agrees with analyze, and each move played is listed',
  WITH_REAL_GAMES,
  async (t) => {
    const tab = await openView(t, 'lexis');
    const { stdout } = await promisify(execFile)(
      JACKDAW,
      ['analyze', '--depth=static', '--json', '--top=1', '--threads=1', REAL_GAMES],
      { env: environmentOf(tab.server.home), maxBuffer: Infinity },
    );
    const analysed = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const files = await Promise.all(analysed.map(({ file }) => readFile(file, 'base64')));
    const shown = JSON.parse(await tab.page.evaluate(readInPage, files));
    const names = await readdir(REAL_GAMES);
    assert.equal(analysed.length, names.filter((name) => name.endsWith('.gcg')).length);
    analysed.forEach(({ file, turns, final_scores: scores }, game) => {
      const chosen = turns.filter(
        ({ not_graded: why }) => !['lost challenge', 'game over'].includes(why),
      );
      const bySeat = turns[0]?.player === 2 ? scores.toReversed() : scores;
      assert.deepEqual(shown[game].scores, bySeat, file);
      assert.equal(shown[game].turns.length, chosen.length, file);
      chosen.forEach(({ move, cgp, line, grade, phonies }, index) => {
        const { listed, cgp: own } = shown[game].turns[index];
        const place = `${file}, line ${line}`;
        const bare = move.replace('phony.', '').split('.').slice(0, 2).join('.');
        const [, kind] = listed.find(([candidate]) => candidate === bare) ?? assert.fail(place);
        assert.deepEqual(own.split(' ').slice(0, 4), cgp.split(' ').slice(0, 4), place);
        if (grade && !phonies.length) assert.equal(kind, 'gen', place);
      });
    });
  },
);

test(
  'the end of a record has its last scores, and says whose its figures are',
  WITH_REAL_GAMES,
  async (t) => {
    const tab = await openView(t, 'analyse');
    const endings = [
      ['103.gcg', 'sINGE', ['457', '469']],
      ['012.gcg', 'ARVO', ['439', '441']],
      ['017.gcg', 'BLOG', ['462', '393']],
    ];
    for (const [name, word, scores] of endings) {
      await tab.openFile(await readFile(join(REAL_GAMES, name)));
      await tab.shows('moves', word);
      await tab.view.locator('.turn', { hasText: 'Tiles left' }).click();
      assert.deepEqual(await tab.scores(), scores);
    }
    await tab.view.locator('.turn', { hasText: 'BLOG' }).click();
    await tab.shows('candidates', 'BLOGplayed');
    await tab.press('Solve');
    await tab.shows('progress', /^Proven: with best play South\b.* from here, and loses by \d+/);
    await tab.shows('candidates', /BLOGplayed7[−+]\d+−\d+/);
  },
);
