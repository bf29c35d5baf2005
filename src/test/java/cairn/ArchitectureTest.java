package cairn;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Plugin;
import cairn.cli.Main;
import cairn.problem.Checking;
import cairn.support.io.Resources;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each uses only those before it, and their subpackages. */
    private static final List<String> ENGINE = List.of(
            "support",
            "api",
            "input",
            "exec",
            "generate",
            "problem",
            "judge",
            "suite",
            "statement",
            "stress",
            "audit",
            "formats",
            "load",
            "cli");

    /** The bundled problems are plugins like anyone's. */
    private static final List<String> PLUGINS = List.of("api", "games", "generators", "validators", "checkers");

    private static final JavaClasses CAIRN = new ClassFileImporter().importPath(Resources.location(Plugin.class));

    private static String packageOf(JavaClass type) {
        return type.getPackageName().replaceFirst("^cairn[.](\\w+).*", "$1");
    }

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        Set<String> faults = new TreeSet<>();
        for (JavaClass type : CAIRN) {
            List<String> order = ENGINE.contains(packageOf(type)) ? ENGINE : PLUGINS;
            assertTrue(order.contains(packageOf(type)), type + " is in no known package");
            List<String> allowed = order.subList(0, order.indexOf(packageOf(type)) + 1);
            type.getDirectDependenciesFromSelf().stream()
                    .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                    .filter(target ->
                            target.getPackageName().startsWith("cairn") && !allowed.contains(packageOf(target)))
                    .forEach(target -> faults.add(type.getName() + " uses " + target.getName()));
        }
        assertEquals(Set.of(), faults);
    }

    @Test
    void subpackagesFormNoCycle() {
        slices().matching("cairn.(**)").should().beFreeOfCycles().check(CAIRN);
    }

    @Test
    void runningProgramsKnowsNothingOfProblems() {
        noClasses()
                .that()
                .resideInAnyPackage("cairn.support..", "cairn.exec..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("cairn.api", "cairn.input..")
                .check(CAIRN);
    }

    @Test
    void theEngineDoesNotKnowWhichKindOfSolverOrCheckerAProblemHas() {
        noClasses()
                .that()
                .resideOutsideOfPackages("cairn.problem..", "cairn.load", "cairn.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("cairn.problem.reference", "cairn.problem.program")
                .check(CAIRN);
    }

    @Test
    void onlyWhatShowsOrPackagesAnInteractionAsksAboutOne() {
        noClasses()
                .that()
                .resideOutsideOfPackages("cairn.problem..", "cairn.load", "cairn.statement..", "cairn.formats..")
                .should()
                .callMethod(Checking.class, "isInteractive")
                .check(CAIRN);
    }

    @Test
    void onlyWhatAnotherPackageNeedsIsPublic() {
        Set<String> needless = new TreeSet<>();
        for (JavaClass type : CAIRN) {
            if (PLUGINS.contains(packageOf(type))
                    || type.isEquivalentTo(Main.class)
                    || !type.getModifiers().contains(JavaModifier.PUBLIC)) {
                continue;
            }
            // The compiler copies constants, so the use of a class without methods leaves no trace.
            if (type.isTopLevelClass() && !type.getMethods().isEmpty() && !isNeededElsewhere(type)) {
                needless.add(type.getName());
            }
            type.getMethods().stream()
                    .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC)
                            && !mustBePublic(method)
                            && !isCalledElsewhere(method))
                    .forEach(method -> needless.add(method.getFullName()));
        }
        assertEquals(Set.of(), needless);
    }

    /** A type is also needed where a type nested in it is, or where a public member hands it out. */
    private static boolean isNeededElsewhere(JavaClass type) {
        return type.getPackage().getClasses().stream()
                        .filter(each ->
                                each.equals(type) || each.getEnclosingClass().equals(Optional.of(type)))
                        .flatMap(each -> each.getDirectDependenciesToSelf().stream())
                        .anyMatch(use -> !use.getOriginClass().getPackage().equals(type.getPackage()))
                || type.getPackage().getClasses().stream()
                        .filter(other -> !other.equals(type))
                        .flatMap(other -> other.getCodeUnits().stream())
                        .anyMatch(method -> isCalledElsewhere(method)
                                && method.getAllInvolvedRawTypes().contains(type));
    }

    private static boolean isCalledElsewhere(JavaCodeUnit method) {
        return method.getAccessesToSelf().stream()
                .anyMatch(use -> !use.getOriginOwner()
                        .getPackage()
                        .equals(method.getOwner().getPackage()));
    }

    /** Java demands it of overrides, of an interface's methods, of a record's accessors and of what it adds to an enum. */
    private static boolean mustBePublic(JavaCodeUnit method) {
        JavaClass owner = method.getOwner();
        return owner.isInterface()
                || (owner.isRecord() && owner.tryGetField(method.getName()).isPresent())
                || (owner.isEnum() && method.getName().startsWith("value"))
                || owner.getAllMethods().stream()
                        .anyMatch(other -> !other.getOwner().equals(owner)
                                && other.getName().equals(method.getName()));
    }

    @Test
    void onlyTheCommandLinePrintsResultsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("cairn.cli")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CAIRN);
    }
}
