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
  <artifactId>gallop-core</artifactId>
  <description>From a problem folder to a verdict</description>

  <dependencies>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>${gson.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The harness compiles and bundles the library from its text. -->
      <resource>
        <directory>../../library/src/main/java</directory>
        <targetPath>gallop/compile/library</targetPath>
      </resource>
    </resources>
  </build>
</project>
