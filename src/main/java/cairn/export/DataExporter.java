package cairn.export;

/** A format without a statement. That is written beside the package, to be pasted into the judge's site. */
interface DataExporter extends Exporter {
    @Override
    default boolean holdsStatement() { return false; }

    @Override
    default Map<String, byte[]> statementBeside(Bundle bundle) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Statement statement : bundle.statements()) {
            files.put("statement." + statement.language() + ".md", statement.markdown().getBytes(UTF_8));
        }
        return files;
    }
}
