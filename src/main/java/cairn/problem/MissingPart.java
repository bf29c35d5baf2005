package cairn.problem;

/** The parts that a command may need and a problem may lack, each with advice on how to supply it. */
public enum MissingPart {
    FORMAT("known layout of its input", "format", "write the spec"),
    STATEMENT("statement", "statement", "write statement.md beside the spec"),
    MODEL("model solution", "solution", "put one in solutions/accepted, as model.cpp, model.c, model.java or model.py"),
    ACCEPTED_SOLUTION("accepted solution", "solution", MODEL.inFolder),
    TEST("test", "test", "put an input in tests, add one in setUp, or allow some automatic tests");

    private final String noun;
    private final String registryMethod;
    private final String inFolder;

    MissingPart(String noun, String registryMethod, String inFolder) {
        this.noun = noun;
        this.registryMethod = registryMethod;
        this.inFolder = inFolder;
    }

    String message(Task task) {
        String advice = task.isPackage()
                ? "`cairn import` makes a folder of it, in which you can " + (this == FORMAT ? inFolder : "add one")
                : task.folder().isPresent() ? inFolder : "add one with registry." + registryMethod;
        return task.id() + " has no " + noun + "; " + advice;
    }
}
