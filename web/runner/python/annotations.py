"""Evaluates annotations where CPython 3.11 does. Since 3.14 they are lazy, which hides a name that was never imported."""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def evaluate_eagerly(tree):
    """Adds a statement beside each one with annotations. Returns whether there were any."""
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            if any(alias.name == "annotations" for alias in statement.names):
                return False
    changed = False
    pending = [(tree, False)]
    while pending:
        node, in_function = pending.pop()
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            in_function = isinstance(node, FUNCTIONS)
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            block = getattr(node, field, [])
            pending += [(child, in_function) for child in block]
            rewritten = [new for child in block for new in with_annotations(child, in_function)]
            changed |= len(rewritten) > len(block)
            block[:] = rewritten
    return changed


def with_annotations(node, in_function):
    if isinstance(node, ast.AnnAssign) and not in_function:
        return [node, evaluating(node.annotation)]
    if isinstance(node, FUNCTIONS) and not node.type_params:
        given = node.args
        parameters = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        annotations = [*(parameter.annotation for parameter in parameters if parameter), node.returns]
        return [*(evaluating(annotation) for annotation in annotations if annotation), node]
    return [node]


def evaluating(annotation):
    # In a tuple, a string is no docstring and *Ts is allowed.
    value = ast.copy_location(ast.Tuple([annotation], ast.Load()), annotation)
    return ast.copy_location(ast.Expr(value), annotation)
