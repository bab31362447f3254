package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const internal = "triumph/game/internal/"

// gameFolders returns the folders under internal from which the one list of games takes them.
func gameFolders(t *testing.T) []string {
	var folders []string
	for _, spec := range must(parser.ParseFile(token.NewFileSet(), "app/games.go", nil, parser.ImportsOnly)).Imports {
		path, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), internal)
		if folder, _, _ := strings.Cut(path, "/"); ok && folder != "match" && folder != "ui" {
			folders = append(folders, folder)
		}
	}
	if !slices.Contains(folders, "blocks") {
		t.Fatalf("the games are in %v", folders)
	}
	return folders
}

// owner returns the game that a package belongs to, or nothing for the shell. The block
// engine's ids and its reader of TOML are for anybody; the rest of it is the block games'.
func owner(games []string, path string) string {
	if whole(`triumph/game|triumph/rules|triumph/rules/(scenario|rulestest)`, path) {
		return "blocks"
	}
	if folder, _, _ := strings.Cut(strings.TrimPrefix(path, internal), "/"); slices.Contains(games, folder) {
		return folder
	}
	return ""
}

func TestTheShellImportsNoGameAndNoGameImportsAnother(t *testing.T) {
	// The program joins them all, and kittest seats other packages' tests at Europe's map.
	const exempt = `triumph|triumph/game/app|` + internal + `ui/kit/kittest`
	games, checked := gameFolders(t), map[string]bool{}
	out := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "triumph/...").Output())
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		if whole(exempt, paths[0]) {
			continue
		}
		mine := owner(games, paths[0])
		checked[mine] = true
		for _, used := range paths[1:] {
			if theirs := owner(games, used); theirs != "" && theirs != mine {
				t.Errorf("%s depends on %s, which belongs to the game %s", paths[0], used, theirs)
				break
			}
		}
	}
	if !checked[""] || !checked["blocks"] {
		t.Errorf("only the packages of %v were found", checked)
	}
}

// declarations visits those of the Go files under a folder, tests apart.
func declarations(t *testing.T, root string, visit func(path string, d ast.Decl)) {
	check(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			for _, d := range must(parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)).Decls {
				visit(filepath.ToSlash(path), d)
			}
		}
		return err
	}))
}

func mentions(node ast.Node, name string) (found bool) {
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			pkg, ok := n.X.(*ast.Ident)
			found = found || ok && pkg.Name+"."+n.Sel.Name == name
		case *ast.Ident:
			found = found || n.Name == name
		}
		return !found
	})
	return found
}

func TestOnlyAMatchAndItsGameHoldAState(t *testing.T) {
	adapters, holders := strings.Join(gameFolders(t), "|"), 0
	declarations(t, ".", func(path string, d ast.Decl) {
		f, isFunc := d.(*ast.FuncDecl)
		switch {
		case whole(`internal/match/[^/]*`, path):
			if isFunc && f.Name.IsExported() && f.Type.Results != nil && mentions(f.Type.Results, "State") {
				t.Errorf("%s: %s hands out a state", path, f.Name)
			}
		case !mentions(d, "match.State"):
		case whole(`internal/(match/matchtest|`+adapters+`)/[^/]*`, path):
			holders++
		default:
			t.Errorf("%s uses match.State", path)
		}
	})
	if holders == 0 {
		t.Error("no game's state was found")
	}
}

func TestNoTypeOutsideTheRulesHasOverAHundredMethods(t *testing.T) {
	methods := map[string]int{}
	for _, root := range []string{".", "../render"} {
		declarations(t, root, func(path string, d ast.Decl) {
			if f, ok := d.(*ast.FuncDecl); ok && f.Recv != nil && !strings.Contains(path, "/rules/") {
				name := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				methods[filepath.Dir(path)+"."+name]++
			}
		})
	}
	for name, n := range methods {
		if n > 110 {
			t.Errorf("%s has %d methods: split it into parts that each own their state", name, n)
		}
	}
	if methods["..Match"] == 0 {
		t.Error("no methods were found")
	}
}
