import { AxeBuilder } from '@axe-core/playwright';
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { writeWdbc } from '../src/formats/write-wdbc';
import { idField, intField, stringField, uintField } from '../src/formats/stored-fields';
import { animationFile } from '../src/testing/problem-files';
import { writeDb2 } from '../src/testing/writers/db2-writer';
import { corpusFiles, expect, needsRealFiles, sharedPath, test, type App } from './support/app';

const ATTACK_CHAIN = ['Attack2HL 19', 'Attack2H 18', 'Attack1H 17', 'AttackUnarmed 16', 'Stand 0'];

function partsOf({ page }: App) {
  const tree = page.getByRole('tree', { name: 'Fallbacks' });
  const panel = page.getByRole('region', { name: 'Animation' });
  return {
    tree,
    panel,
    items: tree.getByRole('treeitem'),
    chosen: tree.getByRole('treeitem', { selected: true }),
    steps: page.getByRole('list', { name: 'Fallback chain' }).getByRole('listitem'),
    search: page.getByRole('searchbox', { name: 'Find an animation' }),
  };
}

test('the tree follows an edited Fallback', async ({ app, page }) => {
  const { steps, chosen } = partsOf(app);
  await app.openSample();
  await app.go('#/animations?id=19');
  await expect(steps).toHaveText(ATTACK_CHAIN);
  await page.getByRole('link', { name: 'Show its row' }).click();
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  const fallback = app.record.getByLabel('Fallback', { exact: true });
  await fallback.fill('16');
  await fallback.press('Enter');
  await expect(steps).toHaveText(['Attack2HL 19', 'AttackUnarmed 16', 'Stand 0']);
  await page.getByRole('link', { name: 'Show in the tree' }).click();
  await expect(chosen).toHaveAttribute('aria-level', '3');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(chosen).toHaveAttribute('aria-level', '5');
});

test('the tree is walked, folded and searched by keyboard', async ({ app, page }) => {
  const { tree, panel, items, chosen, steps, search } = partsOf(app);
  await app.go('#/animations?id=19');
  await app.openSample();
  await expect(steps).toHaveText(ATTACK_CHAIN);
  await expect(chosen).toHaveAttribute('aria-level', '5');
  await expect(items).toHaveCount(46);

  await tree.press('ArrowLeft');
  await expect(page).toHaveURL(/id=18$/);
  await expect(panel).toContainText('Draw weapons');
  await tree.press('ArrowLeft');
  await expect(chosen).toHaveAttribute('aria-expanded', 'false');
  await expect(items).toHaveCount(45);
  await panel.getByRole('link', { name: 'FlyAttack2H 118' }).click();
  await expect(panel).toContainText('Ground twin: Attack2H 18');
  await app.go('#/animations?id=19');
  await expect(chosen).toHaveAccessibleName('Attack2HL 19');

  await tree.press('End');
  await expect(steps).toHaveText(['Opened 33', 'Open 31 holds the last frame', 'Close 32 plays backwards']);
  await expect(panel).toContainText('Loops back to Open (plays backwards)');
  await tree.press('Home');
  await tree.press('r');
  await expect(chosen).toHaveAccessibleName(/^Rise 7/);

  await search.fill('scamp');
  await expect(items).toContainText(['Stand 0', 'Walk 4', 'Run 5', 'Sprint 8', 'Scamper 9']);
  await expect(app.status).toHaveText('1 of 46 animations');
  await search.press('Enter');
  await expect(tree).toBeFocused();
  await expect(chosen).toHaveAccessibleName('Scamper 9');

  await search.fill('');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
  }

  await panel.getByRole('link', { name: 'Show its row' }).click();
  await expect(app.record.getByRole('list', { name: 'Fallback chain' })).toContainText('Sprint 8');
  await app.record.getByRole('link', { name: 'Show in the tree' }).click();
  await expect(chosen).toHaveAccessibleName('Scamper 9');
});

test('a fallback with no row, and an ID with none, are explained', async ({ app }) => {
  const { panel, chosen } = partsOf(app);
  await app.go('#/animations?id=5');
  await app.pick([animationFile({ 0: 0, 5: 99 })]);
  await expect(chosen).toContainText('falls back to 99, which has no row');
  await expect(panel).toContainText('Falls back to 99, which has no row.');
  await app.go('#/animations?id=99');
  await expect(panel).toHaveText('AnimationData has no row with ID 99.');
});

test.describe('on real files', () => {
  needsRealFiles();

  test('3.3.5 gives the known answers', async ({ app, page }) => {
    const { panel, items, chosen, steps } = partsOf(app);
    await app.go('#/animations?id=19');
    await app.openCorpus('3.3.5', ['AnimationData']);
    await expect(steps).toHaveText(ATTACK_CHAIN);
    await expect(chosen).toBeInViewport();
    await expect(app.status).toHaveText('506 animations');
    await expect(items.filter({ hasText: 'loop:' })).toContainText([
      /^Close 146.*back to Open/,
      /^Open 148.*back to Close/,
      /^FlyClose 375.*back to FlyOpen/,
      /^FlyOpen 377.*back to FlyClose/,
    ]);
    await expect(page.getByText('2 loops:')).toBeVisible();
    await page.getByRole('link', { name: 'FlyClose, FlyOpen' }).click();
    await expect(panel).toContainText('Ground twin: Close 146');
    await app.go('#/animations?id=0');
    await expect(panel.getByRole('link', { name: 'Closed', exact: true })).toHaveAttribute('href', /id=147$/);

    for (const tier of ['Normal', 'Flying']) {
      await app.showTable('AnimationData', `q=BehaviorTier:${tier}`);
      await expect(app.status).toHaveText('253 of 506 rows');
    }
  });

  test('Attack2H falls back to Attack1H in every build, by our names where it has none', async ({ app }) => {
    const { steps, panel, items } = partsOf(app);
    const rowCounts = { '1.12-modded': 208, '2.4.3-frFR': 226, '3.3.5': 506, '4.3.0': 660, '6.2.4': 844 };
    await app.go('#/animations?id=18');
    for (const [set, count] of Object.entries(rowCounts)) {
      await app.pick(corpusFiles(set, ['AnimationData']));
      await expect(app.status).toHaveText(`${count} animations`);
      await expect(steps).toContainText(['Attack2H 18', 'Attack1H 17']);
    }
    await app.pick(corpusFiles('10.1.5', ['AnimationData']));
    await expect(steps).toHaveText(['Attack2H 18', 'Attack1H 17', 'AttackUnarmed 16', 'Stand 0']);
    await expect(panel).toContainText('This name is the viewer’s');
    await expect(app.status).toHaveText('1,764 animations');
    await app.go('#/animations?id=838&q=emotedance');
    await expect(panel).toContainText('Flags_10x1');
    await expect(items.filter({ hasText: 'EmoteDance 69' })).toHaveCount(1);
  });

  test("the wiki's names and meanings are beside ours, and 1.12's Dead leads to row 1", async ({
    app,
    page,
  }) => {
    const tooltip = page.getByRole('tooltip');
    await app.openCorpus('1.12-modded', ['AnimationData']);
    await app.showTable('AnimationData', 'id=6');
    await expect(partsOf(app).steps).toContainText(['Dead 6', / 1 holds the last frame$/]);
    for (const [ours, theirs] of [
      ['Unknown', 'm_Flags'],
      ['Flags', 'm_Fallback'],
      ['Fallback', 'previous'],
    ]) {
      await app.record.getByRole('term').getByText(ours, { exact: true }).hover();
      await expect(tooltip).toContainText(`wowdev.wiki: ${theirs}`);
    }
    await app.record.getByRole('list', { name: 'Fallback chain' }).getByRole('link').first().click();
    await expect(app.record).toContainText('AnimationData ID 1 ');
    await app.header('Name').hover();
    await expect(tooltip).toContainText('wowdev.wiki: m_Name');

    await app.pick(corpusFiles('6.2.4', ['AnimationData']));
    await app.go('#/animations?id=17');
    await partsOf(app).panel.getByText('Move melee weapons to hand').first().hover();
    await expect(tooltip).toContainText('Move melee weapons to hand (0x1000)');
    await expect(tooltip).toContainText('ANIM_FLAG_UNK13, “Scale to ground”');
  });

  test('Legion shows its flags and fallbacks with no definitions, as WDBC and as WDB5', async ({ app }) => {
    const { panel, steps } = partsOf(app);
    const rows = parse(readFileSync(sharedPath('corpus', '7.1.0-values', 'AnimationData.csv')), {
      from: 2,
    }).map((record) => record.map((cell, at) => (at === 1 ? cell : Number(cell))));
    const narrow = [
      idField('id-list'),
      stringField(),
      intField(),
      uintField(16),
      uintField(16),
      uintField(8),
    ];
    const files = {
      WDBC: {
        name: 'AnimationData.dbc',
        bytes: writeWdbc([idField(), stringField(), ...Array(4).fill(intField())], rows),
      },
      WDB5: {
        name: 'AnimationData.db2',
        bytes: writeDb2({ format: 'WDB5', table: 'AnimationData', fields: narrow, sections: [{ rows }] }),
      },
    };
    for (const [format, file] of Object.entries(files)) {
      await app.pick([file]);
      await app.showTable('AnimationData', 'id=13');
      await expect(app.page.getByRole('main')).toContainText(format);
      await expect(app.selectedRow).toContainText('Fallback plays backwards');
      await expect(steps).toContainText(['Walkbackwards 13', 'Walk 4 plays backwards']);
      await app.go('#/animations?id=18');
      await expect(steps).toContainText(['Attack2H 18', 'Attack1H 17']);
      await expect(panel).toContainText('Move melee weapons to hand');
    }
  });
});
