package cairn.exec.source;

import cairn.support.message.UsageException;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The file name that javac requires for a source, and the main class to run. The user's file may have any name. */
public record JavaNames(String fileName, String mainClass) {
    private static final String MAIN = "Main";

    /** Among the classes with a main method, prefers the public one, the one named like the file, Main, the first. */
    public static JavaNames of(String text, String fileStem) throws IOException {
        Optional<CompilationUnitTree> unit = parse(text);
        List<ClassTree> types = unit.stream()
                .flatMap(each -> each.getTypeDecls().stream())
                .flatMap(tree -> tree instanceof ClassTree type ? Stream.of(type) : Stream.empty())
                .filter(type -> SourceVersion.isIdentifier(name(type)))
                .toList();
        String main = types.stream()
                .min(Comparator.comparing((ClassTree type) -> !hasMain(type, types))
                        .thenComparing(type -> !isPublic(type))
                        .thenComparing(type -> !name(type).equals(fileStem))
                        .thenComparing(type -> !name(type).equals(MAIN)))
                .map(JavaNames::name)
                .orElse(MAIN);
        Stream<String> publicNames = types.stream().filter(JavaNames::isPublic).map(JavaNames::name);
        Optional<String> prefix = unit.map(CompilationUnitTree::getPackageName).map(name -> name + ".");
        return new JavaNames(publicNames.findFirst().orElse(main) + ".java", prefix.orElse("") + main);
    }

    /** Parses a source, ignoring errors: javac reports them when it compiles. */
    private static Optional<CompilationUnitTree> parse(String text) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UsageException("cairn must run on a JDK, not a JRE, to compile a Java program");
        }
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        JavacTask task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), null, error -> {}, List.of("-proc:none"), null, List.of(file));
        try {
            return Optional.of(task.parse().iterator().next());
        } catch (IllegalStateException | StackOverflowError nestedTooDeeply) {
            return Optional.empty();
        }
    }

    private static boolean hasMain(ClassTree type, List<ClassTree> types) {
        Tree parent = type.getExtendsClause();
        String parentName =
                String.valueOf(parent instanceof ParameterizedTypeTree generic ? generic.getType() : parent);
        List<ClassTree> others =
                types.stream().filter(other -> !other.equals(type)).toList();
        return type.getMembers().stream().anyMatch(JavaNames::isMain)
                || others.stream().anyMatch(other -> name(other).equals(parentName) && hasMain(other, others));
    }

    private static boolean isMain(Tree member) {
        return member instanceof MethodTree method
                && method.getName().contentEquals("main")
                && method.getModifiers().getFlags().contains(Modifier.STATIC)
                && method.getParameters().size() == 1
                && method.getParameters().get(0).getType().toString().endsWith("String[]");
    }

    private static boolean isPublic(ClassTree type) {
        return type.getModifiers().getFlags().contains(Modifier.PUBLIC);
    }

    private static String name(ClassTree type) {
        return type.getSimpleName().toString();
    }
}
