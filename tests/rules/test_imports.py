from graphlib import TopologicalSorter

import grimp


def test_no_module_of_the_rules_imports_itself_in_a_circle():
    graph = grimp.build_graph("game", exclude_type_checking_imports=True, cache_dir=None)
    modules = graph.find_descendants("game.rules")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    assert modules <= set(TopologicalSorter(imports).static_order())
