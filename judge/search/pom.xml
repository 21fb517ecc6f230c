<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gallop</groupId>
    <artifactId>gallop-judge</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>gallop-search</artifactId>
  <description>Looks for an input on which a solution fails</description>

  <dependencies>
    <dependency>
      <groupId>gallop</groupId>
      <artifactId>gallop-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gallop</groupId>
      <artifactId>gallop-spec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>gallop</groupId>
      <artifactId>gallop-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gallop</groupId>
      <artifactId>gallop-spec</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>${gson.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
