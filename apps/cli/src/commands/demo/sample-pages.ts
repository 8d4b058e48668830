/** The demo's workspace, by file name. */
export const SAMPLE_PAGES = {
  "weekly-skill.md": `# Weekly Skill

## Writing a useful bug report

Start with what you expected and what happened instead. A reader who sees both can often guess the cause before
opening the code.

Cut the steps down until none can be left out. Each step that goes is one suspect fewer.

Paste the exact error, and name the version that gave it. A paraphrase cannot be searched for.

## To practise

- [ ] Rewrite one of your old reports in this form
- [ ] Reproduce an open bug in five steps or fewer
`,
  "digest.md": `# Digest

One entry a week, the newest last.

## Giving feedback on a draft

- Ask what kind of feedback is wanted before you give any.
- Point at the sentence where you got lost, and leave the fix to the writer.
`,
  "weekly-planning.md": `# Weekly Planning

- Monday: agree on the three things that must ship.
- Thursday: drop whatever will not make it, and say so.
`,
  "reading-list.md": `# Reading List

- The incident review of the March outage
- The style guide for error messages
`,
};
