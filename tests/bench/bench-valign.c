/* Times the v-align tools, beside the article's own program if its path is given. */
#include "bench-process.h"

#define RUNS 5

int
main (int argc, char **argv)
{
  static const char *const others[] = {
    "valign --arithmetic engine",
    "valign --arithmetic engine --floor 407",
    "valign --arithmetic engine --floor 87",
    "valign --arithmetic engine --floor 407 --numbers double",
    "valign-classes --arithmetic engine --floor 407",
  };

  bench_heading ("V-aligns: whole processes, the least of several runs");

  Cost own = time_cli (RUNS, "valign");

  report ("valign", own);
  for (size_t i = 0; i < G_N_ELEMENTS (others); i++)
    report (others[i], time_cli (2, "%s", others[i]));
  if (argc < 2)
    return 0;

  cli = argv[1];

  Cost article = time_cli (2, "%s", "");

  report ("the article's program, at -O2", article);
  bench_row ("valign is faster by (target: 30)", "%9.0f x",
             article.milliseconds / own.milliseconds);
  return 0;
}
