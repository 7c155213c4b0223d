package edits

import "slices"

type kind uint8

const (
	// A simple statement is an expression or a jump.
	simple kind = iota
	declaration
	block
	// A control statement is an if, a loop or the like. In Python, each elif and else is one of its own.
	control
	function
	class
	// other is for labels, imports and the like, which are left alone.
	other
)

type statement struct {
	span
	kind   kind
	parent *statement
	// body is a block's statements, the branches of a control statement, or the blocks inside any other.
	body []*statement
	// head is a control statement's condition or a function's parameters, with no brackets round it.
	head span
}

func (p *Program) findStatements() {
	p.root = &statement{span: span{0, len(p.Tokens) - 1}, kind: block}
	if p.isPython() {
		p.root.body = p.indentedStatements(p.root.span)
	} else {
		p.root.body = p.bracedStatements(p.root.span, !p.Language.Compiled())
	}
	p.owner = make([]*statement, len(p.Tokens))
	var visit func(s *statement)
	visit = func(s *statement) {
		for i := s.first; i <= s.last; i++ {
			p.owner[i] = s
		}
		for _, child := range s.body {
			child.parent, p.statements = s, append(p.statements, child)
			visit(child)
		}
	}
	visit(p.root)
}

// starts reports whether a statement starts with one of the words.
func (p *Program) starts(s *statement, texts ...string) bool {
	return s != nil && s.kind != block && p.At(s.first).Is(texts...)
}

func (p *Program) isLoop(s *statement) bool { return p.starts(s, "for", "while", "do") }

func (p *Program) isJump(s *statement) bool {
	return p.starts(s, "break", "continue", "return", "throw", "raise", "goto")
}

// sibling is the statement so many places further on in the same block, or nil.
func (s *statement) sibling(by int) *statement {
	if s.parent == nil || s.parent.kind != block {
		return nil
	}
	if i := slices.Index(s.parent.body, s) + by; i >= 0 && i < len(s.parent.body) {
		return s.parent.body[i]
	}
	return nil
}

// outer is the statement that s is a branch of, with or without a block between.
func (s *statement) outer() *statement {
	if s.parent.kind == block && s.parent.parent != nil {
		return s.parent.parent
	}
	return s.parent
}

// scope is the function, class or statement with a lambda that holds s, or nil at the top level.
func (s *statement) scope() *statement {
	for s = s.parent; s != nil && (s.kind == block || s.kind == control); {
		s = s.parent
	}
	return s
}

// loopRound is the innermost loop round s in the same function, or nil.
func (p *Program) loopRound(s *statement) *statement {
	for s = s.parent; s != nil && (s.kind == block || s.kind == control); s = s.parent {
		if p.isLoop(s) {
			return s
		}
	}
	return nil
}

// runs reports whether s is in a place for statements, not just for declarations.
func (p *Program) runs(s *statement) bool {
	if scope := s.scope(); scope != nil {
		return scope.kind != class
	}
	return !p.Language.Compiled()
}

// nameOf is the name of a function.
func (p *Program) nameOf(s *statement) string { return p.At(s.head.first - 2).Text }

// isUnused reports whether s is in a function that nothing names. The language itself calls some.
func (p *Program) isUnused(s *statement) bool {
	for ; s != nil; s = s.scope() {
		if name := p.nameOf(s); s.kind == function && len(p.uses[name]) == 1 && !calledImplicitly[name] && name[0] != '_' &&
			!p.At(s.head.first-3).Is("operator") {
			return true
		}
	}
	return false
}

var calledImplicitly = wordsOf("main operator constructor compare compareTo equals hashCode toString clone run")
