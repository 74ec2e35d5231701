add_subdirectory(rules)
add_subdirectory(solver)
add_subdirectory(records)
add_subdirectory(engine)
