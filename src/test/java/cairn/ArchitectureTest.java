package cairn;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CAIRN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("cairn");

    @Test
    void theEngineAndTheGamesMeetOnlyInTheApi() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy("cairn.api")
                .layer("games")
                .definedBy("cairn.games")
                .layer("parts")
                .definedBy("cairn.generators", "cairn.validators", "cairn.checkers")
                .layer("engine")
                .definedBy(
                        "cairn.io",
                        "cairn.text",
                        "cairn.store",
                        "cairn.plugin",
                        "cairn.run",
                        "cairn.search",
                        "cairn.statement",
                        "cairn.suite",
                        "cairn.judge",
                        "cairn.audit",
                        "cairn.export")
                .layer("cli")
                .definedBy("cairn.cli..")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("games")
                .mayOnlyAccessLayers("api")
                .whereLayer("parts")
                .mayOnlyAccessLayers("api", "games")
                .whereLayer("engine")
                .mayOnlyAccessLayers("api")
                .whereLayer("cli")
                .mayOnlyAccessLayers("api", "engine")
                .check(CAIRN);
    }

    @Test
    void packagesHaveNoCycle() {
        slices().matching("cairn.(*)").should().beFreeOfCycles().check(CAIRN);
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
