package rules_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// kindNames returns the constants of some of the engine's types.
func kindNames(t *testing.T, kinds ...string) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	for _, name := range []string{"decision.go", "agenda.go", "action.go"} {
		for node := range ast.Preorder(parseGo(t, token.NewFileSet(), name, nil)) {
			decl, ok := node.(*ast.GenDecl)
			if !ok || decl.Tok != token.CONST {
				continue
			}
			if kind, ok := decl.Specs[0].(*ast.ValueSpec).Type.(*ast.Ident); ok && slices.Contains(kinds, kind.Name) {
				for _, spec := range decl.Specs {
					names[spec.(*ast.ValueSpec).Names[0].Name] = true
				}
			}
		}
	}
	return names
}

func parseGo(t *testing.T, files *token.FileSet, path string, source any) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// busyDefaults returns the default clauses, in switches over the named constants, that call anything but panic.
func busyDefaults(file *ast.File, names map[string]bool) (found []token.Pos) {
	for node := range ast.Preorder(file) {
		block, ok := node.(*ast.SwitchStmt)
		if !ok || block.Tag == nil {
			continue
		}
		listed, busy := false, token.NoPos
		for _, statement := range block.Body.List {
			clause := statement.(*ast.CaseClause)
			listed = listed || slices.ContainsFunc(clause.List, func(e ast.Expr) bool { return names[rulesName(e)] })
			if clause.List == nil && calls(clause) {
				busy = clause.Pos()
			}
		}
		if listed && busy.IsValid() {
			found = append(found, busy)
		}
	}
	return found
}

// rulesName returns X for the expressions X and rules.X.
func rulesName(e ast.Expr) string {
	if selector, ok := e.(*ast.SelectorExpr); ok && rulesName(selector.X) == "rules" {
		e = selector.Sel
	}
	if name, ok := e.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

func calls(clause *ast.CaseClause) bool {
	for node := range ast.Preorder(clause) {
		if call, ok := node.(*ast.CallExpr); ok {
			return rulesName(call.Fun) != "panic"
		}
	}
	return false
}

func importsEngine(file *ast.File) bool {
	return slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool { return i.Path.Value == `"triumph/rules"` })
}

// A default that runs one kind's rule would silently run it for a forgotten kind too.
// The opponents are left out: any legal answer to a decision that they do not know is a fair one.
func TestNoSwitchOverDecisionsDefaultsToARule(t *testing.T) {
	t.Parallel()
	decisions, all := kindNames(t, "DecisionKind"), kindNames(t, "DecisionKind", "stepKind", "Verb")
	files := token.NewFileSet()
	const planted = "package p\nfunc f() { switch k { case rules.Govern: govern(); default: produce() } }"
	if len(busyDefaults(parseGo(t, files, "planted.go", planted), decisions)) != 1 {
		t.Fatal("a planted default is not found")
	}
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case strings.HasSuffix(filepath.ToSlash(path), "blocks/ai"), entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, names := parseGo(t, files, path, nil), decisions
		if filepath.Dir(path) == filepath.Join("..", "rules") {
			names = all
		} else if !importsEngine(file) {
			return nil
		}
		for _, at := range busyDefaults(file, names) {
			t.Errorf("%s: list the cases that this default stands for", files.Position(at))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
