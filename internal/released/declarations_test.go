package released

import (
	"fmt"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/agentpad/agentpad/"

// load type-checks packages, and fails unless all of them compile.
func load(patterns ...string) (loaded []*types.Package, err error) {
	found, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedTypes}, patterns...)
	for _, p := range found {
		if len(p.Errors) > 0 {
			return nil, fmt.Errorf("%s: %v", p.ID, p.Errors)
		}
		loaded = append(loaded, p.Types)
	}
	return loaded, err
}

func isInternal(p *types.Package) bool { return strings.Contains(p.Path()+"/", "/internal/") }

// publicPackages are all those of the module that another module can import.
func publicPackages() ([]*types.Package, error) {
	listed, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName}, "./...")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, p := range listed {
		if p.Name != "main" && !isInternal(types.NewPackage(p.PkgPath, p.Name)) {
			paths = append(paths, p.PkgPath)
		}
	}
	return load(paths...)
}

// declarations writes all that another module can reach as one Go file, for apidiff.
//
// Source text stays readable by every later Go, which export data does not. And
// apidiff knows a type from another package only by its path and name, whereas it
// follows a package's own unexported types by their fields and methods. So a type
// that users can reach but cannot name, such as an internal one, is unexported here:
// it may be moved or renamed, and may not lose a method.
//
// A name starts with its package: planner.New is Agentcore_planner_New. Promoted
// methods are written as the type's own.
func declarations(public []*types.Package) string {
	w := &writer{packages: map[string]*types.Package{}, imports: map[string]bool{}, declared: map[string]string{}}
	for _, p := range public {
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				w.declare(object)
			}
		}
	}
	text := "package api\n\n" + strings.Join(slices.Sorted(maps.Keys(w.imports)), "")
	for _, name := range slices.Sorted(maps.Keys(w.declared)) {
		text += "\n" + w.declared[name]
	}
	return text
}

type writer struct {
	packages map[string]*types.Package // by path
	imports  map[string]bool           // lines
	declared map[string]string         // by name
}

var (
	notInAName = regexp.MustCompile(`\W`)
	// qualified is a name as writer.qualify marks it.
	qualified = regexp.MustCompile(`«(.*?)»\.(\w+)`)
)

func (w *writer) qualify(p *types.Package) string {
	if strings.HasPrefix(p.Path(), module) {
		w.packages[p.Path()] = p
		return "«" + p.Path() + "»"
	}
	name := notInAName.ReplaceAllString(p.Path(), "_")
	w.imports[fmt.Sprintf("import %s %q\n", name, p.Path())] = true
	return name
}

// text spells a type, and declares the module's types that it mentions.
func (w *writer) text(t types.Type) string {
	return qualified.ReplaceAllStringFunc(types.TypeString(t, w.qualify), func(marked string) string {
		parts := qualified.FindStringSubmatch(marked)
		return w.declare(w.packages[parts[1]].Scope().Lookup(parts[2]))
	})
}

// declare returns the object's name in the file.
func (w *writer) declare(object types.Object) string {
	name := notInAName.ReplaceAllString(strings.TrimPrefix(object.Pkg().Path(), module), "_") + "_" + object.Name()
	if object.Exported() && !isInternal(object.Pkg()) {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	if _, begun := w.declared[name]; !begun {
		w.declared[name] = "" // a type may mention itself
		w.declared[name] = w.declaration(name, object)
	}
	return name
}

func (w *writer) declaration(name string, object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		if basic, ok := object.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
			return fmt.Sprintf("const %s = %s\n", name, constantText(object))
		}
		return fmt.Sprintf("const %s %s = %s\n", name, w.text(object.Type()), constantText(object))
	case *types.Var:
		return fmt.Sprintf("var %s %s\n", name, w.text(object.Type()))
	case *types.Func:
		return fmt.Sprintf("func %s%s\n", name, w.signature(object.Type()))
	}
	if alias, ok := object.Type().(*types.Alias); ok {
		parameters, _ := w.typeParameters(alias.TypeParams())
		return fmt.Sprintf("type %s%s = %s\n", name, parameters, w.text(alias.Rhs()))
	}
	named := object.Type().(*types.Named)
	parameters, arguments := w.typeParameters(named.TypeParams())
	if types.IsInterface(named) {
		return fmt.Sprintf("type %s%s %s\n", name, parameters, w.text(named.Underlying()))
	}
	text := "type " + name + parameters + " "
	if _, isStruct := named.Underlying().(*types.Struct); isStruct {
		own, promoted := w.fields(named)
		if promoted != "" {
			own += "\tpromoted_" + name + arguments + "\n"
			promoted = "type promoted_" + name + parameters + " struct {\n" + promoted + "}\n"
		}
		text += "struct {\n" + own + "}\n" + promoted
	} else {
		text += w.text(named.Underlying()) + "\n"
	}
	return text + w.methods(named, name+arguments)
}

// constantText keeps a fraction such as 1/3 from being read as a division of integers.
func constantText(c *types.Const) string {
	if basic := c.Type().Underlying().(*types.Basic); basic.Info()&types.IsFloat != 0 {
		return "1.0 * " + c.Val().ExactString()
	}
	return c.Val().ExactString()
}

func (w *writer) signature(t types.Type) string { return strings.TrimPrefix(w.text(t), "func") }

// typeParameters gives "[K comparable, V any]" and "[K, V]", or nothing.
func (w *writer) typeParameters(list *types.TypeParamList) (parameters, arguments string) {
	if list.Len() == 0 {
		return "", ""
	}
	var declared, names []string
	for p := range list.TypeParams() {
		declared, names = append(declared, p.Obj().Name()+" "+w.text(p.Constraint())), append(names, p.Obj().Name())
	}
	return "[" + strings.Join(declared, ", ") + "]", "[" + strings.Join(names, ", ") + "]"
}

// fields keeps promoted fields apart, since a struct literal cannot name them.
func (w *writer) fields(named *types.Named) (own, promoted string) {
	for _, name := range fieldNames(named, map[types.Type]bool{}) {
		object, depth, _ := types.LookupFieldOrMethod(named, true, nil, name)
		if field, isField := object.(*types.Var); !isField {
			continue // it is ambiguous, or a method hides it
		} else if line := "\t" + name + " " + w.text(field.Type()) + "\n"; len(depth) == 1 {
			own += line
		} else {
			promoted += line
		}
	}
	if !types.Comparable(named.Underlying()) {
		own += "\t_ func() // not comparable\n"
	}
	return own, promoted
}

// fieldNames lists the exported fields of a struct and of all that it embeds.
func fieldNames(t types.Type, seen map[types.Type]bool) (names []string) {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	if !isStruct || seen[t] {
		return nil
	}
	seen[t] = true
	for field := range fields.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func (w *writer) methods(named *types.Named, receiver string) (text string) {
	var t types.Type = named
	if named.TypeParams().Len() > 0 {
		// A method may call the type's parameters by other names.
		var own []types.Type
		for p := range named.TypeParams().TypeParams() {
			own = append(own, p)
		}
		t = must(types.Instantiate(nil, named, own, false))
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if f, star := method.Obj(), ""; f.Exported() {
			if ofValue.Lookup(nil, f.Name()) == nil {
				star = "*"
			}
			text += fmt.Sprintf("func (%s%s) %s%s\n", star, receiver, f.Name(), w.signature(method.Type()))
		}
	}
	return text
}
