bg_test(base.base base_test.c)
