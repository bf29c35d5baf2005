package cairn.released;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;
import static java.util.stream.Collectors.joining;

import cairn.api.Checker;
import cairn.api.Expected;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Generator;
import cairn.api.Interactor;
import cairn.api.OutputChecker;
import cairn.api.Plugin;
import cairn.api.Problem;
import cairn.api.Solver;
import cairn.api.Spec;
import cairn.api.TestWriter;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Code that was written against the release still compiles and links. */
class ApiTest {
    @Test
    void allThatAPluginCouldUseIsStillThere() throws Exception {
        List<String> facts = new ArrayList<>();
        for (Class<?> type : visibleTypes("cairn.api", "cairn.games")) {
            Stream.concat(factsOf(type), membersOf(type).flatMap(member -> factsOf(type, member)))
                    .forEach(fact -> facts.add(type.getName() + ": " + fact));
        }
        new Listing("api.txt").assertNothingLost(facts);
    }

    @Test
    void aPluginHasNoMoreMethodsToImplement() throws IOException {
        List<String> methods = Stream.of(
                        Plugin.class,
                        Problem.class,
                        Format.class,
                        Checker.class,
                        Generator.class,
                        Solver.class,
                        Spec.class,
                        OutputChecker.class,
                        Interactor.class,
                        TestWriter.class)
                .flatMap(type -> Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                        .filter(method -> isAbstract(method.getModifiers()))
                        .map(method -> type.getName() + ": " + signature(method)))
                .toList();
        new Listing("abstract-methods.txt").assertNothingGained(methods);
    }

    @Test
    void aSwitchOverEveryConstantStaysExhaustive() throws IOException {
        List<String> constants = Stream.<Enum<?>>concat(Stream.of(Framing.values()), Stream.of(Expected.values()))
                .map(constant -> constant.getDeclaringClass().getName() + ": " + constant.name())
                .toList();
        new Listing("constants.txt").assertNothingGained(constants);
    }

    private static List<Class<?>> visibleTypes(String... packages) throws Exception {
        File classes = new File(
                Plugin.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<Class<?>> types = new ArrayList<>();
        for (String name : packages) {
            for (String file : new File(classes, name.replace('.', '/')).list((in, each) -> each.endsWith(".class"))) {
                types.add(Class.forName(name + "." + file.replace(".class", "")));
            }
        }
        return types.stream().filter(ApiTest::isVisible).toList();
    }

    /** Being extensible and being instantiable are separate facts, so that a class may stop being final or abstract, but never start. */
    private static Stream<String> factsOf(Class<?> type) {
        String head = (type.isInterface() ? "interface " : "class ") + parameters(type.getTypeParameters());
        return Stream.of(
                        Stream.of(access(type.getModifiers()) + head.strip()),
                        when(isStatic(type.getModifiers()), "static"),
                        when(!isAbstract(type.getModifiers()), "concrete"),
                        when(isExtensible(type), "extensible"),
                        supertypes(type).map(supertype -> "is a " + supertype.getTypeName()))
                .flatMap(facts -> facts);
    }

    private static Stream<String> factsOf(Class<?> type, Member member) {
        int modifiers = member.getModifiers();
        String signature = (isStatic(modifiers) ? "static " : "") + signature(member);
        boolean inClass = !type.isInterface() && isExtensible(type) && member instanceof Method && !isStatic(modifiers);
        return Stream.of(
                        Stream.of(access(modifiers) + signature),
                        when(member instanceof Field && !isFinal(modifiers), "assignable " + signature),
                        when(inClass && !isFinal(modifiers), "overridable " + signature),
                        when(inClass && !isAbstract(modifiers), "concrete " + signature))
                .flatMap(facts -> facts);
    }

    /** Inherited members count, so that one may move up. Those of the JDK follow from the supertypes. */
    private static Stream<Member> membersOf(Class<?> type) {
        return Stream.<Member[]>of(
                        type.getMethods(),
                        type.getFields(),
                        type.getDeclaredMethods(),
                        type.getDeclaredFields(),
                        type.getDeclaredConstructors())
                .flatMap(Stream::of)
                .filter(member -> isVisible(member.getModifiers()))
                .filter(member -> member.getDeclaringClass().getName().startsWith("cairn.") && !member.isSynthetic());
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .flatMap(parent -> {
                    Class<?> raw =
                            (Class<?>) (parent instanceof ParameterizedType generic ? generic.getRawType() : parent);
                    return Stream.concat(when(isVisible(raw) && raw != Object.class, parent), supertypes(raw));
                });
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.getGenericType().getTypeName() + " " + field.getName();
        }
        Executable code = (Executable) member;
        String name = code instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName()
                : "new";
        String arguments = names(code.getGenericParameterTypes(), ", ");
        String thrown = names(code.getGenericExceptionTypes(), ", ");
        return parameters(code.getTypeParameters()) + name
                + "(" + (code.isVarArgs() ? arguments.replaceAll("\\[]$", "...") : arguments) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String parameters(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable + " extends " + names(variable.getBounds(), " & "))
                        .map(variable -> variable.replaceAll(" extends java.lang.Object$", ""))
                        .collect(joining(", ", "<", "> "));
    }

    private static String names(Type[] types, String separator) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
    }

    private static String access(int modifiers) {
        return isPublic(modifiers) ? "public " : "protected ";
    }

    private static boolean isVisible(int modifiers) {
        return isPublic(modifiers) || isProtected(modifiers);
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isExtensible(Class<?> type) {
        return !isFinal(type.getModifiers()) && !type.isSealed();
    }

    private static <T> Stream<T> when(boolean condition, T fact) {
        return condition ? Stream.of(fact) : Stream.empty();
    }
}
