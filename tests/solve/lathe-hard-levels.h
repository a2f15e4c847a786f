/* Levels for lathe_test_maze () that the tests of budgets and jobs share. */
#pragma once

#define LATHE_TEST_EASY "######|#@$ .#|######"
#define LATHE_TEST_STUCK "######|#$@ .#|######"

/* Some solution is found at once, and no proof within any test's budget. */
#define LATHE_TEST_ROOMY                                                                           \
  "##############|#@           #|# $ $ $ $ $  #|#            #|#  $ $ $ $ $ #|#            #|"     \
  "#####  #######|#            #|# .....      #|#      ..... #|##############"
