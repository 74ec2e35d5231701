bg_example(bg-magics magics.c)
