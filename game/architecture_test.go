package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A boundary forbids some packages, other than those excepted, to use others.
// Each part is a regular expression for a whole import path.
type boundary struct{ from, except, to, why string }

const ebiten = `github.com/hajimehoshi/ebiten/.*`

var (
	// These bind what a package imports itself.
	direct = []boundary{
		{`triumph`, ``, `triumph/(assets|render|rules|game|game/internal).*`, "main.go imports only the app"},
		{`triumph/(game/internal/(domination|cataclysm)/)?rules.*`, ``, `os|os/.*|time|net.*|sync|sync/.*|math/rand`, "the rules have no files, clock or goroutines"},
		{`triumph/.*`, `triumph/game/internal/(match|cli)`, `triumph/game/internal/save`, "a save holds the true state"},
		{`triumph/(render|game/app|game/internal/(ui|(blocks|domination|cataclysm)/(ai|table))).*`, ``, `unsafe`, "it could reach the true state"},
	}
	// These bind everything that it depends on.
	transitive = []boundary{
		{`triumph/.*`, `triumph/(render|game/app|game/internal/(ui|[^/]+/(table|screens))).*`, ebiten, "only what draws needs a display"},
		{`triumph/rules.*`, ``, `triumph/(game|render|assets).*`, "the rules stand alone"},
		{`triumph/render.*`, ``, `triumph/game.*`, "render decides nothing"},
		{`triumph/game/internal/(save|blocks/(ai|words|odds)).*`, ``, `triumph/game`, "the match uses them, not they the match"},
	}
)

func whole(pattern, path string) bool {
	return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(path)
}

func TestImportsRunOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "triumph/...").Output()
	if check(t, err); !strings.Contains(string(out), "triumph/game|") {
		t.Fatalf("go list gave %q", out)
	}
	for line := range strings.Lines(string(out)) {
		parts := strings.Split(line, "|")
		for i, boundaries := range [][]boundary{direct, transitive} {
			for _, b := range boundaries {
				if !whole(b.from, parts[0]) || whole(b.except, parts[0]) {
					continue
				}
				for used := range strings.FieldsSeq(parts[i+1]) {
					if whole(b.to, used) && (parts[0] != "triumph" || used != "triumph/game/app") {
						t.Errorf("%s uses %s, but %s", parts[0], used, b.why)
						break
					}
				}
			}
		}
	}
}

// The window and the opponents can reach a match only through what this package exports.
func TestNothingExportedHoldsTheTrueState(t *testing.T) {
	checked := 0
	inspect := func(name string, node ast.Node) {
		checked++
		ast.Inspect(node, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.SelectorExpr:
				if pkg, ok := n.X.(*ast.Ident); ok && whole(`rules\.(State|Events)|save\..*`, pkg.Name+"."+n.Sel.Name) {
					t.Errorf("%s exposes %s.%s", name, pkg.Name, n.Sel.Name)
				}
			case *ast.StructType:
				n.Fields.List = exportedFields(n.Fields.List)
			}
			return true
		})
	}
	for _, path := range must(filepath.Glob("*.go")) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(n ast.Node) bool {
			if f, ok := n.(*ast.FuncDecl); ok && f.Name.IsExported() {
				inspect(f.Name.Name, f.Type)
			} else if s, ok := n.(*ast.TypeSpec); ok {
				inspect(s.Name.Name, s.Type)
			}
			return true
		})
	}
	if checked < 40 {
		t.Errorf("only %d declarations were found", checked)
	}
}

// exportedFields keeps embedded fields too, since they lend their methods.
func exportedFields(fields []*ast.Field) []*ast.Field {
	var kept []*ast.Field
	for _, f := range fields {
		if len(f.Names) == 0 || f.Names[0].IsExported() {
			kept = append(kept, f)
		}
	}
	return kept
}
